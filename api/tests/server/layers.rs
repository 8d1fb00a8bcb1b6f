//! The shape of the server's crate.

use crate::locales::files;
use std::fs;

/// What every system is served by. These know each other, and the few systems whose state or sockets they hold.
const CORE: [&str; 9] = ["app", "clock", "entropy", "failure", "http", "limits", "locales", "metrics", "storage"];

/// Lowest first. A system imports only from layers below its own. Those that are not listed are at the top.
const LAYERS: [&[&str]; 6] = [
    &["accounts", "daily", "deadlines"],
    &["heroes"],
    &["chat", "duels", "frontier", "hunts"],
    &["conquest", "replays"],
    &["arena"],
    &["admin", "dev", "ticker"],
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or(LAYERS.len())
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
fn imports_between_systems_run_one_way() {
    let mut checked = 0;
    for path in files("src".as_ref()) {
        let module = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs");
        let text = fs::read_to_string(&path).unwrap();
        let is_system = |name: &&str| ![module, "routes"].contains(name) && !CORE.contains(name);
        for import in imports(&text).into_iter().filter(is_system).filter(|_| !CORE.contains(&module)) {
            assert!(layer(import) < layer(module), "{path:?} imports {import}");
            checked += 1;
        }
    }
    assert!(checked > 50);
}
