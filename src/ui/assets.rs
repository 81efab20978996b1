//! The styles, scripts and pictures that pages link to.

macro_rules! files {
    ($($name:literal,)*) => {
        &[$((concat!("/", $name), include_str!(concat!("assets/", $name)))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "after-action.css",
    "campaign.css",
    "chart.css",
    "chat.js",
    "display.css",
    "effects.js",
    "encounter.css",
    "http.js",
    "icon.svg",
    "language.js",
    "morph.js",
    "one-sheet.js",
    "parts.css",
    "plot.css",
    "plot.js",
    "post.css",
    "post.js",
    "prepare.css",
    "prepare.js",
    "referee.css",
    "referee.js",
    "refusals.js",
    "replay.js",
    "rulings.css",
    "rulings.js",
    "scene.css",
    "schematic.css",
    "seat.js",
    "sound.js",
    "station.css",
    "station.js",
    "storage.js",
    "story-file.js",
    "table.css",
    "table.js",
    "taps.js",
    "transport.js",
];

/// The content type and the text of the file at a path.
pub fn find(path: &str) -> Option<(&'static str, &'static str)> {
    let &(_, text) = FILES.iter().find(|(known, ..)| *known == path)?;
    let content_type = match path.rsplit('.').next()? {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some((content_type, text))
}
