//! Every operation, called by everyone who must not get in. A new route is covered as soon as it is mounted.

use crate::game::{play, request};
use crate::player::{Adventurer, PASSWORD};
use serde_json::json;
use shared::endpoints::{Access, Scope};

/// Making an operation public is a decision, so it is written down twice.
const PUBLIC: [&str; 35] = [
    "GetHealth",
    "GetReadiness",
    "GetServer",
    "GetContent",
    "GetMap",
    "ListErrors",
    "SignUp",
    "SignIn",
    "SignInByProxy",
    "RefreshSession",
    "SignOut",
    "RecoverAccount",
    "CalculateStrike",
    "GetDuelReplay",
    "ListReplays",
    "StreamReplays",
    "DescribeItem",
    "ListHomesteads",
    "RollItem",
    "RollCharacter",
    "RollParty",
    "RollMaze",
    "RollArmies",
    "CraftPiece",
    "GetArmoury",
    "GetHuntReplay",
    "GetHuntBoard",
    "FindHunt",
    "GetChallenge",
    "ListBouts",
    "WatchBout",
    "GetProfile",
    "GetLeaderboard",
    "GetDaily",
    "FollowEvents",
];

#[test]
fn only_the_listed_operations_are_public() {
    let routes = sandglass::routes();
    let public = routes.operations().filter(|operation| operation.access == Access::Public);
    assert_eq!(public.map(|operation| operation.name).collect::<Vec<_>>(), PUBLIC);
}

#[test]
fn every_other_operation_refuses_no_token_another_players_and_too_small_a_scope() {
    play(async |game| {
        // The rival's records come first, so that no id of the owner's equals the owner's account id by chance.
        let rival = game.adventurer("Rival").await;
        rival.player.create_hero("Spare").await.ok();
        let owner = game.adventurer("Owner").await;
        let duel = owner.meet_bunny().await;
        let id = owner.player.create_hero("Hunter").await.ok()["id"].as_i64().unwrap();
        let hunt = Adventurer { id, ..owner.clone() }.begin_hunt().await;
        let lobby = owner.host_match(2).await;
        let seat = lobby.other_device().await;
        let token = owner.player.make_token(&["read"]).await.ok()["token"]["id"].take();
        let mut lacking = Vec::new();
        for scope in Scope::ALL {
            let scopes: Vec<_> = Scope::ALL.into_iter().filter(|&other| other != scope).collect();
            let grant =
                game.post("/api/auth/login", json!({ "name": "Owner", "password": PASSWORD, "scopes": scopes }));
            lacking.push((scope, game.player(grant.await)));
        }
        let state = async || (owner.hero().await, owner.duel(duel).await, game.census().await);
        let before = state().await;

        for operation in sandglass::routes().operations() {
            let Access::Owner(scope) = operation.access else { continue };
            let (name, method) = (operation.name, operation.method.as_str());
            let path = match operation.path.split_once("/{id}") {
                None => operation.path.into(),
                Some(("/api/heroes", rest)) => owner.path(rest),
                Some(("/api/duels", rest)) => format!("/api/duels/{duel}{rest}"),
                Some(("/api/hunts", rest)) => format!("/api/hunts/{hunt}{rest}"),
                Some(("/api/matches", rest)) => format!("/api/matches/{}{rest}", lobby.id),
                Some(("/api/tokens", rest)) => format!("/api/tokens/{token}{rest}"),
                Some((collection, _)) => panic!("give the owner something in {collection}"),
            };
            let (_, limited) = lacking.iter().find(|(lacks, _)| *lacks == scope).unwrap();
            let forged =
                request(method, &path).insert_header(("Authorization", format!("Bearer {}x", owner.player.token)));
            let mut callers = vec![
                (request(method, &path), (401, "not-signed-in")),
                (forged, (401, "token-invalid")),
                (limited.request(method, &path), (403, "scope-too-small")),
            ];
            if !path.starts_with("/api/matches/") {
                callers.push((seat.request(method, &path), (403, "scope-too-small")));
            }
            if operation.path.contains("{id}") {
                callers.push((rival.player.request(method, &path), (403, "not-yours")));
                for id in ["999", "-1", "x", "9223372036854775808"] {
                    callers
                        .push((owner.player.request(method, &operation.path.replace("{id}", id)), (404, "not-found")));
                }
            }
            for (call, refusal) in callers {
                assert_eq!(game.send(call.set_json(json!({}))).await.refusal(), refusal, "{name}");
            }
        }
        assert_eq!(state().await, before);
    });
}

#[test]
fn a_token_that_may_only_read_can_read_and_stays_so_after_a_refresh() {
    play(async |game| {
        let owner = game.adventurer("Owner").await;
        let grant = game.post("/api/auth/login", json!({ "name": "Owner", "password": PASSWORD, "scopes": ["read"] }));
        let mut reader = game.player(grant.await);
        reader.renew().await;
        assert_eq!(reader.get(&owner.path("")).await.ok(), owner.hero().await);
        assert_eq!(reader.create_hero("Another").await.refusal(), (403, "scope-too-small"));
    });
}
