//! Where the window's messages go on Windows, which gives such a program no console.
#![allow(unsafe_code, reason = "two calls of Windows, with no safe form in our dependencies")]

use std::{io, os::windows::io::AsRawHandle, ptr::null_mut};

use windows_sys::{
    Win32::{
        System::Console::{ATTACH_PARENT_PROCESS, AttachConsole},
        UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW},
    },
    w,
};

/// Makes printing go to the console that the game was started from, if there is one.
pub fn attach() {
    // SAFETY: the call takes no pointer, and nothing has been printed yet.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// Shows `message` in a box, unless standard error leads somewhere.
pub fn alert_if_no_console(message: &str) {
    if io::stderr().as_raw_handle().is_null() {
        let text: Vec<u16> = message.encode_utf16().chain([0]).collect();
        // SAFETY: both strings end in a zero, and outlive the call.
        unsafe { MessageBoxW(null_mut(), text.as_ptr(), w!("2048"), MB_ICONERROR) };
    }
}
