//! Text that has no language yet.

use jiff::civil::Date;

use crate::lang::Localized;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    /// The same in every edition.
    Plain(String),
    /// The bilingual edition gives both.
    Name(Localized),
    /// Notation. The bilingual edition gives it once, in the language of its maps.
    Code(Localized),
    Msg(Msg),
    Number(i64),
    /// In hundredths, with the decimal mark of the language of the notation.
    Cents(i64),
    Date(Date),
    /// "a, b and c"
    And(Vec<Text>),
    /// With this between them.
    Joined(Vec<Text>, &'static str),
}

/// A whole sentence or label, by its key in the Fluent files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Msg {
    pub key: &'static str,
    pub args: Vec<(&'static str, Text)>,
}

/// `msg!("key", name = value)`
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::doc::Text::Msg($crate::doc::Msg {
            key: $key,
            args: vec![$((stringify!($name), $crate::doc::Text::from($value))),*],
        })
    };
}
pub(crate) use msg;

impl Default for Text {
    fn default() -> Text {
        "".into()
    }
}

impl From<i64> for Text {
    fn from(number: i64) -> Text {
        Text::Number(number)
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        Text::Plain(text.to_owned())
    }
}

impl From<String> for Text {
    fn from(text: String) -> Text {
        Text::Plain(text)
    }
}

impl From<&Localized> for Text {
    fn from(name: &Localized) -> Text {
        Text::Name(name.clone())
    }
}

impl From<usize> for Text {
    fn from(number: usize) -> Text {
        Text::Number(i64::try_from(number).unwrap_or(i64::MAX))
    }
}

impl From<u32> for Text {
    fn from(number: u32) -> Text {
        Text::Number(number.into())
    }
}
