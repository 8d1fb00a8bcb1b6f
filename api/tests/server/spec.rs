use crate::game::{SPEC, play};
use serde_json::Value;
use std::collections::BTreeSet;

#[test]
fn the_committed_spec_is_the_one_that_the_code_gives() {
    let is_current = include_str!("../../../openapi/openapi.json") == sandglass::routes().spec().unwrap();
    assert!(is_current, "The spec is stale. Run: cargo run -- openapi > openapi/openapi.json");
}

#[test]
fn every_reference_resolves_and_every_tag_is_described() {
    let text = SPEC.to_string();
    for reference in text.split("\"$ref\":\"#").skip(1).map(|rest| rest.split('"').next().unwrap()) {
        assert!(SPEC.pointer(reference).is_some(), "{reference}");
    }
    let tags: Vec<_> = SPEC["tags"].as_array().unwrap().iter().map(|tag| &tag["name"]).collect();
    assert!(sandglass::routes().operations().all(|operation| tags.contains(&&Value::from(operation.tag))));
}

#[test]
fn every_property_is_in_camel_case() {
    let text = SPEC["components"].to_string();
    let names = text.split("\":").filter_map(|before| before.rsplit('"').next());
    assert_eq!(names.filter(|name| name.contains('_')).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn the_variants_of_an_event_are_told_apart_by_event_and_all_others_by_kind() {
    let schemas = SPEC["components"]["schemas"].as_object().unwrap();
    let variants = schemas.values().filter_map(|schema| schema["oneOf"].as_array()).flatten();
    let properties = variants.filter_map(|variant| variant["properties"].as_object()).flatten();
    let tags: BTreeSet<_> = properties.filter(|(_, it)| it["enum"].is_array()).map(|(name, _)| name.as_str()).collect();
    assert_eq!(tags, ["event", "kind"].into());
}

#[test]
fn the_spec_the_docs_the_health_and_the_content_are_public() {
    play(async |game| {
        assert_eq!(game.get("/api/openapi.json").await.ok(), *SPEC);
        assert!(game.get("/api/docs").await.ok().as_str().unwrap().contains("swagger-ui-bundle.js"));
        assert!(
            game.get("/api/docs/swagger-initializer.js").await.ok().as_str().unwrap().contains("/api/openapi.json")
        );
        assert_eq!(game.get("/api/health").await.ok()["status"], "ok");
        let content = game.get("/api/content").await.ok();
        for table in ["races", "classes", "skills", "statuses", "monsters", "fieldTypes", "towns"] {
            assert!(content[table][0]["id"].is_string(), "{table}");
        }
    });
}
