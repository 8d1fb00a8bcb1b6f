//! What the API does for programs: CORS, ETags, the catalogue of errors and request ids.

use crate::game::{SPEC, play, request};
use crate::locales::files;
use serde_json::Value;
use std::collections::BTreeSet;

#[test]
fn any_site_may_call_with_a_token_and_none_may_use_the_cookie() {
    play(async |game| {
        let from_elsewhere =
            |method, path: &str| request(method, path).insert_header(("Origin", "https://tool.example"));
        for operation in sandglass::routes().operations() {
            let preflight = from_elsewhere("OPTIONS", &operation.path.replace("{id}", "1"))
                .insert_header(("Access-Control-Request-Method", operation.method.as_str()))
                .insert_header(("Access-Control-Request-Headers", "authorization,idempotency-key"));
            let answer = game.send(preflight).await;
            let allowed =
                ["origin", "headers", "credentials"].map(|it| answer.header(&format!("access-control-allow-{it}")));
            let is_closed = ["RefreshSession", "SignOut", "SignInByProxy"].contains(&operation.name);
            let expected = if is_closed { [""; 3] } else { ["*", "authorization,idempotency-key", ""] };
            assert_eq!(allowed, expected, "{}", operation.name);
        }
        for path in ["/api/heroes", "/api/openapi.json", "/api/map"] {
            assert_eq!(game.send(from_elsewhere("GET", path)).await.header("access-control-allow-origin"), "*");
        }
        let cookie = game.sign_up("Ann").await.cookie;
        let refreshed = game.send(from_elsewhere("POST", "/api/auth/refresh").insert_header(("Cookie", cookie))).await;
        assert_eq!(refreshed.header("access-control-allow-origin"), "");
    });
}

#[test]
fn the_content_and_the_map_are_sent_again_only_when_they_have_changed() {
    play(async |game| {
        let patched = game.another_server(|settings| settings.content.map.homeland.clear()).await;
        for path in ["/api/content", "/api/map"] {
            let first = game.get(path).await;
            let again = || request("GET", path).insert_header(("If-None-Match", first.header("etag")));
            let (same, changed) = (game.send(again()).await, patched.send(again()).await);
            assert_eq!((same.status, &same.body, changed.status), (304, &Value::from(""), 200));
            assert_eq!(same.header("sandglass-build"), first.header("sandglass-build"));
            assert_ne!(changed.header("sandglass-build"), first.header("sandglass-build"));
        }
    });
}

#[test]
fn the_catalogue_has_every_code_that_the_source_declares_and_each_has_one_status() {
    play(async |game| {
        let source = files("../shared/src".as_ref()).into_iter().map(|path| std::fs::read_to_string(path).unwrap());
        let source: String =
            source.flat_map(|text| text.split_whitespace().map(String::from).collect::<Vec<_>>()).collect();
        let declarations = source.split("=(").filter_map(|rest| rest.split_once(",\""));
        let declared: BTreeSet<(u64, &str)> = declarations
            .filter_map(|(status, rest)| Some((status.parse().ok()?, rest.split('"').next()?)))
            .filter(|(_, code)| !code.starts_with("dev-"))
            .collect();

        let catalogue = game.get("/api/errors").await.ok()["errors"].take();
        let entries = catalogue.as_array().unwrap();
        let served: BTreeSet<_> =
            entries.iter().map(|it| (it["status"].as_u64().unwrap(), it["code"].as_str().unwrap())).collect();
        assert_eq!(declared.symmetric_difference(&served).collect::<Vec<_>>(), [&(0, ""); 0]);
        let stale = entries.iter().find(|entry| entry["code"] == "stale-round").unwrap();
        assert!(stale["operations"].as_array().unwrap().contains(&"commandDuel".into()));
    });
}

/// Whether a reader can see what to send: an example, or a short list of choices.
fn explains_itself(schema: &Value) -> bool {
    let all = |schemas: Vec<&Value>| !schemas.is_empty() && schemas.into_iter().all(explains_itself);
    ["example", "examples", "enum"].iter().any(|key| !schema[key].is_null())
        || ["boolean", "null"].iter().any(|kind| schema["type"] == *kind)
        || schema["$ref"].as_str().is_some_and(|name| explains_itself(SPEC.pointer(&name[1..]).unwrap()))
        || schema.get("items").is_some_and(explains_itself)
        || schema["oneOf"].as_array().is_some_and(|choices| all(choices.iter().collect()))
        || schema["properties"].as_object().is_some_and(|fields| all(fields.values().collect()))
}

#[test]
fn every_body_has_an_example() {
    let operations = SPEC["paths"].as_object().unwrap().values().flat_map(|path| path.as_object().unwrap().values());
    let bodies = operations.filter_map(|operation| operation.pointer("/requestBody/content/application~1json/schema"));
    assert_eq!(bodies.filter(|body| !explains_itself(body)).collect::<Vec<_>>(), [&Value::Null; 0]);
}

#[test]
fn a_reply_has_an_id_of_its_own_or_that_of_a_trusted_proxy() {
    play(async |game| {
        let proxied =
            game.another_server(|it| it.hosting.trusted_proxies = vec!["127.0.0.1/32".parse().unwrap()]).await;
        let ask = |id| request("GET", "/api/nothing").insert_header(("X-Request-Id", id));
        assert_eq!(proxied.send(ask("abc-1")).await.header("x-request-id"), "abc-1");
        let own = [proxied.send(ask("a\" b")).await, game.send(ask("abc-1")).await];
        let [first, second] = own.each_ref().map(|answer| answer.header("x-request-id"));
        assert_eq!((first.len(), second.len(), first == second), (16, 16, false));
    });
}

#[test]
fn a_server_is_ready_only_while_it_can_write_and_is_not_stopping() {
    play(async |game| {
        game.pass(11);
        assert_eq!(game.get("/api/ready").await.refusal(), (503, "storage-unavailable"));
        game.tick().await;
        game.get("/api/ready").await.ok();
        game.app.hub.close();
        assert_eq!(game.get("/api/ready").await.refusal(), (503, "server-busy"));
        game.get("/api/health").await.ok();
    });
}
