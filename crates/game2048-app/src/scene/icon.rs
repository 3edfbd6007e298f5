//! The icons, by name. Each frontend draws them in its own way.

use game2048_core::Direction;

/// A small picture beside a label.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    Alert,
    Arrow(Direction),
    Back,
    Bars,
    Bin,
    Bulb,
    Calendar,
    Checked,
    Clipboard,
    Erase,
    Exclamation,
    Export,
    Flag,
    Folder,
    Forward,
    Gauge,
    Graph,
    Grid,
    Keyboard,
    Menu,
    Pause,
    Pencil,
    Person,
    Play,
    Plus,
    Power,
    Question,
    Redo,
    Robot,
    Sliders,
    StepBack,
    StepOn,
    Unchecked,
    Undo,
}
