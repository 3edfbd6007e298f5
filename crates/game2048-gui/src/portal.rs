//! The XDG desktop portal, over D-Bus: its `color-scheme`, and whether it has a file dialog.

use game2048_app::{Appearance, Input};
use rustbus::{
    MessageBuilder, RpcConn,
    connection::{Error, Timeout},
    message_builder::MarshalledMessage,
    standard_messages,
    wire::unmarshal::traits::Variant,
};

use crate::inbox::Inbox;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const OBJECT: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";
const NAMESPACE: &str = "org.freedesktop.appearance";
const KEY: &str = "color-scheme";
/// The value of `color-scheme` for dark. 0 is no preference, and 2 is light.
const PREFERS_DARK: u32 = 1;

/// Starts a thread that posts whether the desktop is light or dark, now and after each change.
/// Without a portal it posts nothing.
pub fn watch_appearance(inbox: Inbox) {
    std::thread::spawn(move || _ = post_appearances(&inbox));
}

fn post_appearances(inbox: &Inbox) -> Result<(), Error> {
    let mut bus = RpcConn::session_conn(Timeout::Infinite)?;
    let changes = format!(
        "type='signal',interface='{INTERFACE}',member='SettingChanged',arg0='{NAMESPACE}',arg1='{KEY}'"
    );
    call(&mut bus, standard_messages::add_match(&changes))?;
    loop {
        let read = MessageBuilder::new().call("Read").with_interface(INTERFACE).on(OBJECT);
        let mut read = read.at(PORTAL).build();
        read.body.push_param2(NAMESPACE, KEY)?;
        if let Some(scheme) = scheme(&call(&mut bus, read)?) {
            let appearance =
                if scheme == PREFERS_DARK { Appearance::Dark } else { Appearance::Light };
            inbox.post(Input::Appearance(appearance));
        }
        bus.wait_signal(Timeout::Infinite)?;
    }
}

pub fn has_file_chooser() -> bool {
    let version = || -> Result<u32, Error> {
        let mut bus = RpcConn::session_conn(Timeout::Infinite)?;
        let get =
            MessageBuilder::new().call("Get").with_interface("org.freedesktop.DBus.Properties");
        let mut get = get.on(OBJECT).at(PORTAL).build();
        get.body.push_param2("org.freedesktop.portal.FileChooser", "version")?;
        Ok(call(&mut bus, get)?.body.parser().get::<Variant>()?.get()?)
    };
    version().is_ok()
}

fn call(bus: &mut RpcConn, mut message: MarshalledMessage) -> Result<MarshalledMessage, Error> {
    let serial = bus.send_message(&mut message)?.write_all().map_err(|(_, error)| error)?;
    bus.wait_response(serial, Timeout::Infinite)
}

/// The value in a reply to `Read`, which wraps it in two variants. `ReadOne` does not, but older
/// portals lack that method.
fn scheme(reply: &MarshalledMessage) -> Option<u32> {
    reply.body.parser().get::<Variant>().ok()?.get::<Variant>().ok()?.get().ok()
}
