//! The screens that are not in the first download. A release build fetches each part with its first screen.

/// Declares each part, with its screens. A debug build has them all in one module, which is quicker to make.
macro_rules! parts {
    ($($part:ident { $($name:ident = $screen:path),+ })*) => {$($(
        #[cfg(debug_assertions)]
        pub use $screen as $name;

        #[cfg(not(debug_assertions))]
        pub fn $name() -> leptos::prelude::AnyView {
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $name() -> Result<fn() -> leptos::prelude::AnyView, wasm_split_helpers::SplitLoaderError> {
                Ok($screen)
            }
            let load = || async { $name().await.map_err(|_| kit::api::trouble("part-missing")) };
            kit::widgets::fetched(load, |screen| screen())
        }
    )+)*};
}

parts! {
    heroes { roster = heroes::roster, creation = heroes::creation, sheet = heroes::sheet, settings = accounts::settings }
    kingdom {
        today = agenda::today,
        walking = world::walking,
        full_map = world::full_map,
        bag = belongings::bag,
        town = towns::town,
        workshop = crafting::workshop,
        journal = quests::journal,
        codex_pages = codex::codex
    }
    pursuits {
        home = homestead::home,
        shafts = mine::shafts,
        tables = gambling::tables,
        disciplines = training::disciplines
    }
    forge {
        smithy = forge::smithy,
        racks = armoury::armoury,
        free_rolls = rolls::rolls,
        expedition = maze::maze,
        recorded_expedition = maze::recorded
    }
    hunts {
        lairs = hunts::lairs,
        live_hunt = hunts::live,
        practice_hunt = hunts::practice,
        hunt_replay = hunts::replay,
        recorded_hunt = hunts::recorded
    }
    frontier { city = frontier::city, party_replay = parties::replay, recorded_party = parties::recorded }
    armies { battle = armies::armies, recorded_battle = armies::recorded }
    conquest {
        war_table = conquest::hall,
        world_maker = conquest::maker,
        solo_match = conquest::solo,
        online_match = conquest::online,
        match_invitation = conquest::joining,
        recorded_match = conquest::recorded
    }
    duels {
        practice = duels::practice,
        daily = duels::daily,
        live = duels::live,
        watch = duels::watch,
        history = duels::history
    }
    arena {
        lobby = arena::lobby,
        stands = arena::stands,
        profile = arena::profile,
        invitation = arena::invitation,
        tavern = chat::tavern
    }
    study { foyer = replays::foyer, replay = replays::replay, laboratory = lab::lab }
    testing { shortcuts = dev::shortcuts }
}
