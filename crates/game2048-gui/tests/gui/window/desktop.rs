//! What the desktop gives the window: the clipboard, its light or dark setting, and dialogs.

use std::{process::Stdio, time::Duration};

use game2048_app::Theme;
use game2048_testkit::{Background, Desktop, Home, Wayland, eventually, falls_idle};
use rustbus::{
    MessageBuilder, RpcConn,
    connection::Timeout,
    message_builder::MarshalledMessage,
    params::{Container, Param},
    standard_messages,
};

use super::{GUI, pixel, start};

#[test]
#[ignore = "needs Xvfb and xclip"]
fn a_seed_is_pasted_from_the_clipboard() {
    let desktop = start(&[]);
    let _owner = desktop.copy("Seed 20,481\n");
    desktop.xdotool("key Escape Return ctrl+v Return");
    let seed = || desktop.home.last_game().and_then(|saved| saved.game().seed());
    assert!(eventually(|| seed() == Some(20_481)), "{:?}", seed());
}

/// Stands in for the desktop portal, on a bus of its own.
struct Portal {
    connection: RpcConn,
    address: String,
    _bus: Background,
}

impl Portal {
    fn start(home: &Home) -> Portal {
        let socket = home.path("bus");
        let mut daemon = home.command("dbus-daemon");
        daemon.args(["--session", "--nofork", "--print-address"]);
        daemon.arg(format!("--address=unix:path={}", socket.display()));
        let mut bus = Background::start(daemon.stdout(Stdio::piped()));
        let address = bus.first_line();
        let path = nix::sys::socket::UnixAddr::new(&socket).unwrap();
        let mut connection = RpcConn::connect_to_path(path, Timeout::Infinite).unwrap();
        let mut claim = standard_messages::request_name("org.freedesktop.portal.Desktop", 0);
        let serial = connection.send_message(&mut claim).unwrap().write_all().unwrap();
        connection.wait_response(serial, Timeout::Infinite).unwrap();
        Portal { connection, address, _bus: bus }
    }

    /// Waits for a call of `method`, and leaves any other unanswered.
    fn call_of(&mut self, method: &str) -> MarshalledMessage {
        loop {
            let call =
                self.connection.wait_call(Timeout::Duration(Duration::from_secs(30))).unwrap();
            if call.dynheader.member.as_deref() == Some(method) {
                return call;
            }
        }
    }

    fn answer(&mut self, scheme: u32) {
        let call = self.call_of("Read");
        assert_eq!(
            call.body.parser().get2().ok(),
            Some(("org.freedesktop.appearance", "color-scheme"))
        );
        let mut reply = call.dynheader.make_response();
        let wrapped = |value| Param::Container(Container::make_variant(value));
        reply.body.push_old_param(&wrapped(wrapped(Param::from(scheme)))).unwrap();
        self.connection.send_message(&mut reply).unwrap().write_all().unwrap();
    }

    fn change(&mut self, scheme: u32) {
        let interface = "org.freedesktop.portal.Settings";
        let signal = MessageBuilder::new().signal(
            interface,
            "SettingChanged",
            "/org/freedesktop/portal/desktop",
        );
        let mut signal = signal.build();
        signal.body.push_param2("org.freedesktop.appearance", "color-scheme").unwrap();
        signal.body.push_variant(scheme).unwrap();
        self.connection.send_message(&mut signal).unwrap().write_all().unwrap();
        self.answer(scheme);
    }
}

#[test]
#[ignore = "needs Xvfb and dbus-daemon"]
fn the_theme_follows_the_desktop_and_the_window_does_not_wait_to_hear() {
    let mut desktop = Desktop::new();
    let mut portal = Portal::start(&desktop.home);
    desktop.start(desktop.command(GUI).env("DBUS_SESSION_BUS_ADDRESS", &portal.address));
    portal.answer(1);
    desktop.wait_until(|shot| shot.at((2, 2)) == 0x17191f);
    portal.change(2);
    desktop.wait_until(|shot| shot.at((2, 2)) == 0xfaf8ef);
    assert!(falls_idle(desktop.id()));
}

#[test]
#[ignore = "needs Sway and dbus-daemon"]
fn on_wayland_the_export_dialog_has_a_parent_and_a_filter() {
    let wayland = Wayland::new(1.0);
    let mut portal = Portal::start(&wayland.home);
    let mut command = wayland.command(GUI);
    command.args(["--seed", "1"]).env("DBUS_SESSION_BUS_ADDRESS", &portal.address);
    let _program = Background::start(&mut command);
    wayland.wait_until(|shot| shot.bounds(pixel(Theme::default().board)).is_some());
    wayland.press("Down c Right Return");

    let mut version = portal.call_of("Get").dynheader.make_response();
    version.body.push_variant(3u32).unwrap();
    portal.connection.send_message(&mut version).unwrap().write_all().unwrap();
    let request = portal.call_of("SaveFile");
    let parent: &str = request.body.parser().get().unwrap();
    assert!(parent.starts_with("wayland:"), "{parent:?}");
    assert!(String::from_utf8_lossy(request.get_buf()).contains("*.2048"));
}
