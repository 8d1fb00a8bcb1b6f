//! The shape of the server's crate.

use crate::locales::files;
use std::fs;

/// Lowest first. A module imports only from layers below its own. Those that are not listed stand at `*`.
const LAYERS: [&[&str]; 15] = [
    &["clock", "failure", "limits", "locales", "metrics"],
    &["entropy", "storage"],
    &["app"],
    &["transaction"],
    &["http", "sweep"],
    &["accounts", "daily", "deadlines"],
    &["heroes"],
    &["chat", "duels", "frontier", "hunts"],
    &["conquest", "replays"],
    &["arena"],
    &["admin", "dev", "ticker"],
    &["*"],
    &["site"],
    &["start"],
    &["cli"],
];

fn layer(module: &str) -> usize {
    let place = |name| LAYERS.iter().position(|layer| layer.contains(&name));
    place(module).or(place("*")).unwrap()
}

/// The first word of each path from the crate's root, also within braces.
fn imports(text: &str) -> Vec<&str> {
    let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    paths.map(|path| path.trim().split(|it: char| !it.is_alphanumeric() && it != '_').next().unwrap()).collect()
}

#[test]
fn imports_run_one_way() {
    let mut checked = 0;
    for path in files("src".as_ref()) {
        let module = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        let text = fs::read_to_string(&path).unwrap();
        for import in imports(&text).into_iter().filter(|name| ![module, ""].contains(name)) {
            assert!(layer(import) < layer(module), "{path:?} imports {import}");
            checked += 1;
        }
    }
    assert!(checked > 300);
}
