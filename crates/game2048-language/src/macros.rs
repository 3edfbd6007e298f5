//! How code asks for a message. Ids are spelt out in full, so that a search finds each one's use.

/// The message with this id, as a `String`: `say!("count-moves", count = Grouped(2))`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), &$value as &dyn $crate::Argument)),*])
    };
}

/// An enum that prints as a message. Each variant is `Name => "id"`, or `Name(variable: Type) =>
/// "id"`, which makes a tuple variant.
#[macro_export]
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $enum:ident {
            $($variant:ident $(($($name:ident: $type:ty),+))? => $id:literal,)*
        }
    ) => {
        $(#[$attribute])*
        $visibility enum $enum {
            $(
                #[doc = concat!("`", $id, "` in the language files.")]
                $variant $(($($type),+))?,
            )*
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let (id, arguments): (&str, &[(&str, &dyn $crate::Argument)]) = match self {
                    $($enum::$variant $(($($name),+))? => {
                        ($id, &[$($((stringify!($name), $name)),+)?])
                    })*
                };
                f.write_str(&$crate::message(id, arguments))
            }
        }

        $crate::arguments_as_printed!($enum);
    };
}

/// Lets these types stand in messages as they print: they have no words, or the player's.
#[macro_export]
macro_rules! arguments_as_printed {
    ($($type:ty),+ $(,)?) => {
        $(impl $crate::Argument for $type {
            fn to_argument(&self) -> $crate::Value {
                self.to_string().into()
            }
        })+
    };
}
