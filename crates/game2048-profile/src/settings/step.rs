//! Stepping through values with a pair of arrows.

/// Which way to step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Left, or down.
    Previous,
    /// Right, or up.
    Next,
}

impl Step {
    /// The neighbour of `current` among ordered `values`, or `current` at their end.
    pub fn along<T: PartialOrd + Copy>(self, values: impl IntoIterator<Item = T>, current: T) -> T {
        let mut values = values.into_iter();
        let neighbour = match self {
            Step::Previous => values.take_while(|value| *value < current).last(),
            Step::Next => values.find(|value| *value > current),
        };
        neighbour.unwrap_or(current)
    }

    /// The neighbour of `current` in a ring of `values`.
    pub fn around<T: PartialEq + Clone>(self, values: &[T], current: &T) -> T {
        let Some(index) = values.iter().position(|value| value == current) else {
            return values.first().unwrap_or(current).clone();
        };
        let distance = if self == Step::Next { 1 } else { values.len() - 1 };
        values[(index + distance) % values.len()].clone()
    }
}
