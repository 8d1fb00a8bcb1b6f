//! The hero in a niche, wearing the glyphs of their gear, with a slot for each piece.

use crate::pick::{Counter, PickTile, Stowage};
use kit::skills::stat_name;
use kit::widgets::Thing;
use kit::words::{name, number};
use leptos::prelude::*;
use shared::basics::{GearSlot, Lot, Stat};

#[component]
pub fn Doll(counter: Counter) -> impl IntoView {
    let hero = counter.hero;
    let worn = move |slot| Memo::new(move |_| hero.read().belongings.worn.get(&slot).cloned());
    let hung = move |slot: GearSlot, side: &'static str| {
        let piece = worn(slot);
        view! {
            <span class=format!("hung {side}") data-slot=slot.id()>
                {move || piece.get().map(|id| view! { <Thing id /> })}
            </span>
        }
    };
    let slot = move |slot: GearSlot| {
        let piece = worn(slot);
        let tile = move || match piece.get() {
            Some(id) => view! { <PickTile counter place=Stowage::worn(slot) lot=Lot::new(&id, 1) /> }.into_any(),
            None => view! { <span class="tile empty"></span> }.into_any(),
        };
        view! {
            <div class="slot" data-slot=slot.id()>
                {tile}
                <span>{name("slot", slot.id())}</span>
            </div>
        }
    };
    let figure = move |stat: Stat| {
        view! {
            <div>
                <dt>{stat_name(stat)}</dt>
                <dd>{move || number(hero.read().stats[stat])}</dd>
            </div>
        }
    };
    let (hero_name, race) = hero.with_untracked(|hero| (hero.name.clone(), hero.race.clone()));
    view! {
        <section class="doll">
            <div class="niche">
                <h2>{hero_name}</h2>
                <div class="figure" aria-hidden="true">
                    <img class="stand" src="/assets/stand.svg" alt="" />
                    <img class="head" src=format!("/assets/portraits/{race}.svg") alt="" />
                    {GearSlot::SET.map(|slot| hung(slot, ""))}
                    {hung(GearSlot::Feet, "mirrored")}
                </div>
                {GearSlot::SET.map(slot)}
                <div class="jewellery">{[GearSlot::Ring, GearSlot::Amulet, GearSlot::Trinket].map(slot)}</div>
            </div>
            <dl class="totals">{Stat::ALL.map(figure)}</dl>
        </section>
    }
}
