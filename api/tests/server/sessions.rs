use crate::game::{DAY, play, request};
use crate::player::{PASSWORD, Player};
use futures_util::future::join_all;
use serde_json::json;

#[test]
fn an_access_token_lasts_fifteen_minutes() {
    play(async |game| {
        let mut ann = game.sign_up("Ann").await;
        game.pass(15 * 60 - 1);
        ann.get("/api/account").await.ok();
        game.pass(1);
        assert_eq!(ann.get("/api/account").await.refusal(), (401, "token-invalid"));
        ann.renew().await;
        ann.get("/api/account").await.ok();
    });
}

#[test]
fn scripts_and_other_sites_cannot_use_the_cookie_and_it_is_secure_behind_https() {
    play(async |game| {
        game.sign_up("Ann").await;
        for (scheme, is_secure) in [("http", false), ("https", true)] {
            let login = request("POST", "/api/auth/login").insert_header(("X-Forwarded-Proto", scheme));
            let answer = game.send(login.set_json(json!({ "name": "Ann", "password": PASSWORD }))).await;
            let has = |attribute| answer.header("set-cookie").split("; ").any(|part| part == attribute);
            assert_eq!(
                ["HttpOnly", "SameSite=Strict", "Path=/api/auth", "Secure"].map(has),
                [true, true, true, is_secure]
            );
        }
    });
}

#[test]
fn neither_kind_of_token_passes_for_the_other() {
    play(async |game| {
        let ann = game.sign_up("Ann").await;
        let (name, refresh_token) = ann.cookie.split_once('=').unwrap();
        assert_eq!(Player { token: refresh_token.into(), ..ann.clone() }.get("/api/account").await.status, 401);
        assert_eq!(game.refresh(&format!("{name}={}", ann.token)).await.status, 401);
    });
}

#[test]
fn tabs_that_refresh_at_once_all_stay_signed_in_with_one_new_cookie() {
    play(async |game| {
        let (ann, servers) = (game.sign_up("Ann").await, [game.clone(), game.another_server(|_| {}).await]);
        let answers = join_all(servers.iter().cycle().take(8).map(|server| server.refresh(&ann.cookie))).await;
        let tabs: Vec<_> = answers.into_iter().map(|answer| game.player(answer)).collect();
        assert!(tabs.iter().all(|tab| tab.cookie == tabs[0].cookie && tab.cookie != ann.cookie));
        game.pass(DAY);
        assert_ne!(game.player(game.refresh(&tabs[7].cookie).await).cookie, tabs[7].cookie);
    });
}

#[test]
fn an_old_cookie_that_turns_up_later_ends_the_session() {
    play(async |game| {
        let stolen = game.sign_up("Ann").await;
        let ann = game.player(game.refresh(&stolen.cookie).await);
        game.pass(31);
        assert_eq!(game.refresh(&stolen.cookie).await.refusal(), (401, "session-ended"));
        assert_eq!([game.refresh(&ann.cookie).await.status, ann.get("/api/account").await.status], [401, 401]);
    });
}

#[test]
fn a_session_ends_thirty_days_after_its_last_use() {
    play(async |game| {
        let mut ann = game.sign_up("Ann").await;
        for _ in 0..2 {
            game.pass(29 * DAY);
            ann.renew().await;
        }
        game.pass(30 * DAY);
        assert_eq!(game.refresh(&ann.cookie).await.refusal(), (401, "session-ended"));
    });
}

#[test]
fn signing_out_with_the_cookie_or_the_token_ends_that_session_at_once() {
    play(async |game| {
        let browser = game.sign_up("Ann").await;
        let tool = game.player(game.sign_in("Ann", PASSWORD).await);
        let answer =
            game.send(request("POST", "/api/auth/logout").insert_header(("Cookie", browser.cookie.as_str()))).await;
        assert!(answer.header("set-cookie").contains("Max-Age=0"));
        assert_eq!([browser.get("/api/account").await.status, tool.get("/api/account").await.status], [401, 200]);
        game.send(tool.request("POST", "/api/auth/logout")).await.ok();
        assert_eq!(game.refresh(&tool.cookie).await.status, 401);
    });
}
