//! Keeps apart people who share a name.

use std::collections::HashMap;

use super::limits;

/// People are named in orders and seats, so those who share a name are numbered.
pub fn number_namesakes(names: Vec<&mut String>) {
    let mut uses = HashMap::<String, (usize, usize)>::new();
    names
        .iter()
        .for_each(|name| uses.entry((*name).clone()).or_default().0 += 1);
    for name in names {
        let shared = name.clone();
        let stem = name.chars().take(limits::NAME - 5).collect::<String>();
        while uses[&shared].0 > 1 && uses.contains_key(name.as_str()) {
            let number = &mut uses.entry(shared.clone()).or_default().1;
            *number += 1;
            *name = format!("{stem} {number}");
        }
    }
}
