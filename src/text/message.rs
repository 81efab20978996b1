//! A sentence before it has words: a message id with its arguments.

use std::borrow::Cow;

/// Names a message that takes no arguments, where a constant or a `Copy` value is needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MessageId(pub &'static str);

/// A [`MessageId`]. Ids are always literals, so that a test can hold them against the Fluent files.
macro_rules! id {
    ($id:literal) => {
        $crate::text::MessageId($id)
    };
}
pub(crate) use id;

/// A [`Text`] from an id and its arguments: `msg!("common-round", round = 3)`. An argument that is
/// a variable of the same name needs no `=`.
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Text::Message($crate::text::Message {
            id: ::std::borrow::Cow::Borrowed($id),
            arguments: vec![$((
                ::std::borrow::Cow::Borrowed(stringify!($name)),
                $crate::text::Argument::into_text($crate::text::msg!(@value $name $($value)?)),
            )),*],
        })
    };
}
pub(crate) use msg;

/// Something to be read by a person. It gets its words from [`Text::to_words`], at the last moment.
/// It has no `Display`, so that it cannot be built into a string by accident.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub enum Text {
    #[default]
    Empty,
    /// The same in every language: a name, what a user wrote, a key.
    Verbatim(String),
    /// It can choose a plural.
    Number(i64),
    Message(Message),
    List(Joiner, Vec<Text>),
    /// With its first letter changed, for its place in a sentence.
    Cased(Case, Box<Text>),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Text)>,
}

/// What stands between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Joiner {
    /// `a, b and c`.
    And,
    /// `a, b or c`.
    Or,
    Comma,
    Semicolon,
    /// `a + b`.
    Plus,
    /// `a · b`.
    Dot,
    Space,
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Case {
    Upper,
    Lower,
}

impl Text {
    pub fn verbatim(text: impl Into<String>) -> Self {
        let text = text.into();
        if text.is_empty() {
            Self::Empty
        } else {
            Self::Verbatim(text)
        }
    }

    /// Empty items are left out.
    pub fn list(joiner: Joiner, items: impl IntoIterator<Item = impl Argument>) -> Self {
        let items = items.into_iter().map(Argument::into_text);
        let mut items: Vec<Self> = items.filter(|item| !item.is_empty()).collect();
        if items.len() > 1 {
            Self::List(joiner, items)
        } else {
            items.pop().unwrap_or_default()
        }
    }

    pub fn capitalised(self) -> Self {
        self.cased(Case::Upper)
    }

    pub fn uncapitalised(self) -> Self {
        self.cased(Case::Lower)
    }

    fn cased(self, case: Case) -> Self {
        if self.is_empty() {
            self
        } else {
            Self::Cased(case, Box::new(self))
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }
}

/// `+2`, `-1`, `+0`.
pub fn signed(number: i32) -> Text {
    Text::Verbatim(format!("{number:+}"))
}

impl From<MessageId> for Text {
    fn from(id: MessageId) -> Self {
        Self::Message(Message {
            id: Cow::Borrowed(id.0),
            arguments: Vec::new(),
        })
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

/// What a message can be given. A string is taken verbatim, and a flag selects `[yes]` or `[no]`.
pub trait Argument {
    fn into_text(self) -> Text;
}

impl<T: Into<Text>> Argument for T {
    fn into_text(self) -> Text {
        self.into()
    }
}

impl Argument for bool {
    fn into_text(self) -> Text {
        Text::verbatim(if self { "yes" } else { "no" })
    }
}

macro_rules! verbatim_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn into_text(self) -> Text {
                Text::verbatim(self)
            }
        }
    )*};
}
verbatim_arguments!(&str, String, &String, char, Cow<'_, str>);

macro_rules! number_arguments {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn into_text(self) -> Text {
                // Fluent holds numbers in floating point, which would round a seed.
                match i64::try_from(self) {
                    Ok(number) if number.unsigned_abs() < 1 << 53 => Text::Number(number),
                    Ok(_) | Err(_) => Text::Verbatim(self.to_string()),
                }
            }
        }
    )*};
}
number_arguments!(i8, i16, i32, i64, u8, u16, u32, u64, usize);
