//! Declares a game's house rules once, for the rules to read and for files, forms and the schema to list.

/// Each rule is a switch, off by default, with the id of its help after the colon.
/// One that files spell with words gives its key and those words, off first.
/// After a `+` comes a rule with more than two settings, and the enum that holds them.
macro_rules! house_rules {
    (@field $help:expr, $name:ident) => { $crate::scenario::Field::new(stringify!($name), $crate::scenario::Kind::Flag, $help) };
    (@field $help:expr, $name:ident $key:ident $words:tt) => {
        $crate::scenario::Field::new(stringify!($key), $crate::scenario::Kind::Choice(&$words), $help)
    };
    (@read $keys:ident $name:ident) => { $keys.flag(stringify!($name)) };
    (@read $keys:ident $name:ident $key:ident) => { $keys.choice(stringify!($key)).map(|word| word == 1) };
    (@write $json:ident $value:expr, $name:ident) => { $json[stringify!($name)] = $value.into() };
    (@write $json:ident $value:expr, $name:ident $key:ident $words:tt) => { $json[stringify!($key)] = $words[$value as usize].into() };
    (
        $($name:ident $(= $key:ident $words:tt)?: $help:expr,)*
        $(+ $wide:ident: $type:ident $wide_words:tt: $wide_help:expr,)*
    ) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct HouseRules {
            $(pub $name: bool,)*
            $(pub $wide: $type,)*
        }

        impl HouseRules {
            pub const FIELDS: &'static [$crate::scenario::Field] = &[
                $(house_rules!(@field $help, $name $($key $words)?),)*
                $(house_rules!(@field $wide_help, $wide $wide $wide_words),)*
            ];

            fn read(&mut self, keys: &mut $crate::scenario::Keys) {
                $(self.$name = house_rules!(@read keys $name $($key)?).unwrap_or(self.$name);)*
                $(self.$wide = keys.variant(stringify!($wide)).unwrap_or(self.$wide);)*
            }

            /// The rules that differ from the usual ones; or, with none to compare with, all of them.
            pub fn written(&self, usual: Option<&Self>) -> serde_json::Value {
                let mut json = serde_json::json!({});
                $(if usual.is_none_or(|usual| self.$name != usual.$name) {
                    house_rules!(@write json self.$name, $name $($key $words)?);
                })*
                $(if usual.is_none_or(|usual| self.$wide != usual.$wide) {
                    house_rules!(@write json self.$wide, $wide $wide $wide_words);
                })*
                json
            }
        }
    };
}
pub(crate) use house_rules;
