//! Tells the server where the built client is. A release build embeds that folder; a debug build reads it from disk.

use std::env;
use std::path::Path;

fn main() -> Result<(), env::VarError> {
    let profile = env::var("PROFILE")?;
    let client = Path::new(&env::var("CARGO_MANIFEST_DIR")?).with_file_name("target").join("client").join(&profile);
    println!("cargo::rustc-env=SANDGLASS_CLIENT={}", client.display());
    println!("cargo::rerun-if-changed=build.rs");
    if profile == "release" {
        println!("cargo::rerun-if-changed={}", client.display());
        println!("cargo::rerun-if-changed=../locales");
        if !client.join("index.html").exists() {
            println!("cargo::warning=This binary will serve the API but no client. scripts/build makes both.");
        }
    }
    Ok(())
}
