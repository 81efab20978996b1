//! The protocol's replies as text for a person to read. Ids and entry numbers are not promised, and are left out.

use serde_json::Value as Json;

/// The items of a list, or none.
pub fn each(list: &Json) -> impl Iterator<Item = &Json> + Clone {
    list.as_array().into_iter().flatten()
}

/// A string without its quotes, nothing for null, and anything else as JSON.
pub fn text(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Null => String::new(),
        Json::Bool(_) | Json::Number(_) | Json::Array(_) | Json::Object(_) => value.to_string(),
    }
}

fn joined(list: &Json, between: &str, word: impl Fn(&Json) -> String) -> String {
    each(list).map(word).collect::<Vec<_>>().join(between)
}

/// The text between two others, or nothing if it is empty.
fn around(before: &str, text: &str, after: &str) -> String {
    if text.is_empty() {
        String::new()
    } else {
        format!("{before}{text}{after}")
    }
}

/// Those of the keys that are true.
fn flags(object: &Json, keys: &[&str]) -> String {
    let set: Vec<&str> = keys
        .iter()
        .copied()
        .filter(|key| object[key] == true)
        .collect();
    around(" <", &set.join(", "), ">")
}

fn dice(dice: &Json) -> String {
    let reading = text(&dice["reading"]).replace("sum", "");
    format!(
        "{}d{}{}",
        dice["count"],
        dice["sides"],
        around(" ", &reading, "")
    )
}

fn modifiers_and_target(roll: &Json) -> String {
    let modifiers = joined(&roll["modifiers"], "", |modifier| {
        format!(
            " {:+} {}",
            modifier["value"].as_i64().unwrap(),
            text(&modifier["label"])
        )
    });
    modifiers + &around(", needing ", &text(&roll["target"]), "")
}

/// Each line with its event and rule, and under it its rolls.
pub fn log(lines: &Json) -> String {
    joined(lines, "", |line| {
        let rolls = joined(&line["rolls"], "", |roll| {
            format!(
                "      {}, {}: {} {} = {}{}{}\n",
                text(&roll["purpose"]),
                text(&roll["roller"]),
                dice(&roll["dice"]),
                roll["faces"],
                roll["result"],
                modifiers_and_target(roll),
                flags(roll, &["real", "concealed"]),
            )
        });
        let rule = around(" [", &text(&line["rule"]), "]");
        format!(
            "  {}: {}{rule}{}\n{rolls}",
            text(&line["event"]),
            text(&line["text"]),
            flags(line, &["secret"])
        )
    })
}

/// `Marigold/Tam/turret-1`, which stands for the post's id.
pub fn address(post: &Json) -> String {
    format!(
        "{}/{}{}",
        text(&post["ship"]),
        around("", &text(&post["person"]), "/"),
        text(&post["key"])
    )
}

fn option(option: &Json) -> String {
    let odds = joined(&option["odds"], ", ", |figure| {
        format!("{} {}", text(&figure["rounded"]), text(&figure["label"]))
    });
    format!(
        "    {}: {}{}{}{}{}\n",
        text(&option["key"]),
        text(&option["text"]),
        around(" (", &text(&option["note"]), ")"),
        around(" ", &odds, ""),
        around(" BARRED: ", &text(&option["barred"]), ""),
        flags(option, &["overrulable"]),
    )
}

/// A post with its notes, options and dials. Of a group of options, only the first is given in full.
pub fn post(post: &Json) -> String {
    let mut shown = format!(
        "? {}: {}{}{}{}\n",
        address(post),
        text(&post["title"]),
        flags(post, &["required", "reaction", "recurs"]),
        around(" ordered: ", &text(&post["ordered"]), ""),
        around(" last: ", &text(&post["last"]), ""),
    );
    shown += &joined(&post["notes"], "", |note| format!("    ({})\n", text(note)));
    let mut groups = Vec::new();
    for listed in each(&post["options"]) {
        let group = text(&listed["group"]);
        if group.is_empty() {
            shown += &option(listed);
        } else if !groups.contains(&group) {
            let count = each(&post["options"])
                .filter(|other| other["group"] == group)
                .count();
            shown += &format!("    {group}, {count}, from {}", option(listed).trim_start());
            groups.push(group);
        }
    }
    let dials = joined(&post["dials"], "; ", |dial| {
        format!(
            "{} ({}) {}",
            text(&dial["key"]),
            text(&dial["label"]),
            text(&dial["kind"]).replace('"', "")
        )
    });
    shown + &around("    dials: ", &dials, "\n")
}

/// The real dice that are wanted, if any are.
pub fn wanted_roll(roll: &Json) -> String {
    if roll.is_null() {
        return String::new();
    }
    format!(
        "? {}/{} rolls {}: {}{}{}\n",
        text(&roll["ship"]),
        text(&roll["roller"]),
        text(&roll["purpose"]),
        dice(&roll["dice"]),
        modifiers_and_target(roll),
        around("; then ", &text(&roll["then"]), ""),
    )
}

fn seat(seat: &Json) -> String {
    let standing = joined(&seat["standing"], "", |standing| {
        around(
            &format!(" {}=", text(&standing["reaction"])),
            &text(&standing["order"]),
            "",
        )
    });
    format!(
        "    {}, {}{}{}{standing}\n",
        text(&seat["name"]),
        text(&seat["role"]),
        around(", ", &text(&seat["condition"]), ""),
        flags(seat, &["by_people", "real_dice", "yours"]),
    )
}

fn ship(ship: &Json) -> String {
    let card = &ship["card"];
    let gauges = joined(&card["gauges"], ", ", |gauge| {
        format!(
            "{} {}/{}",
            text(&gauge["label"]),
            gauge["value"],
            gauge["of"]
        )
    });
    let mut shown = format!(
        "  {} ({}): {}, {}{}{}\n",
        text(&ship["name"]),
        text(&ship["side"]),
        text(&ship["fate"]),
        text(&ship["condition"]),
        around(", tactic ", &text(&ship["tactic"]), ""),
        flags(ship, &["players", "by_people"]),
    );
    shown += &around("    ", &text(&card["summary"]), "\n");
    shown += &around("    ", &gauges, "\n");
    for list in ["weapons", "troubles", "notes"] {
        shown += &around(
            &format!("    {list}: "),
            &joined(&card[list], " | ", text),
            "\n",
        );
    }
    shown + &joined(&ship["crew"], "", seat)
}

/// Where the battle stands, the ships' cards and the open posts, of which the first is given in full.
pub fn situation(now: &Json) -> String {
    let mut shown = format!(
        "= {}, round {}, {}; pace {}{}\n",
        text(&now["title"]),
        now["round"],
        text(&now["step"]),
        text(&now["pace"]),
        flags(now, &["held", "can_release", "conceal", "advice"]),
    );
    for key in ["outcome", "turn"] {
        shown += &around(&format!("  {key}: "), &text(&now[key]), "\n");
    }
    for list in ["waiting_for", "intentions", "modifiers"] {
        shown += &around(
            &format!("  {list}: "),
            &joined(&now[list], " | ", text),
            "\n",
        );
    }
    shown += &joined(&now["ships"], "", ship);
    let posts = joined(&now["posts"], ", ", |post| {
        let mark = if post["required"] == true { "!" } else { "" };
        format!(
            "{}{mark}{}",
            address(post),
            around(" (", &text(&post["ordered"]), ")")
        )
    });
    shown += &around("  posts: ", &posts, "\n");
    shown += &each(&now["posts"]).next().map(post).unwrap_or_default();
    shown + &wanted_roll(&now["roll"])
}
