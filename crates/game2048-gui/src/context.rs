//! The parts of ggez's `Context` that the window uses.
//!
//! ggez's own builder makes an event loop at each try, and a program may make only one. This type
//! borrows the event loop, so that one graphics API can be tried after another.

use ggez::{
    GameResult,
    conf::Conf,
    context::{ContextFields, HasMut},
    filesystem::Filesystem,
    graphics::GraphicsContext,
    input::{keyboard::KeyboardContext, mouse::MouseContext},
    winit::{event::WindowEvent, event_loop::EventLoop},
};

/// The name by which a desktop matches the window with its launcher.
const APPLICATION_ID: &str = "game2048";

pub struct Context {
    pub gfx: GraphicsContext,
    // Nothing reads these three. ggez asks for them in `follow_resize`.
    fields: ContextFields,
    keyboard: KeyboardContext,
    mouse: MouseContext,
}

impl Context {
    /// Creates the window, and the graphics device of `conf`'s API.
    pub fn new(event_loop: &EventLoop<()>, conf: Conf) -> GameResult<Context> {
        let files = Filesystem::new(APPLICATION_ID, "", "resources", "resources.zip")?;
        Ok(Context {
            gfx: GraphicsContext::new(APPLICATION_ID, event_loop, &conf, &files)?,
            fields: ContextFields { conf, continuing: true, quit_requested: false },
            keyboard: KeyboardContext::new(),
            mouse: MouseContext::new(),
        })
    }

    /// Makes the next frame as large as the window is now.
    pub fn follow_resize(&mut self) {
        let mut id = self.gfx.window().id();
        let mut resized = WindowEvent::Resized(self.gfx.window().inner_size());
        ggez::event::process_window_event(self, &mut id, &mut resized);
    }
}

/// Lets ggez reach each of the fields.
macro_rules! lend_to_ggez {
    ($($field:ident: $type:ty),*) => {$(
        impl HasMut<$type> for Context {
            fn retrieve_mut(&mut self) -> &mut $type {
                &mut self.$field
            }
        }
    )*};
}

lend_to_ggez!(
    gfx: GraphicsContext, fields: ContextFields, keyboard: KeyboardContext, mouse: MouseContext
);
