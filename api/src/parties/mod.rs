//! Finding, joining and leaving parties, and playing their fights.

mod records;

use crate::failure::Failure;
use crate::frontier::{self, catch_up};
use crate::heroes;
use crate::http::Routes;
use crate::limits::Pace;
use crate::storage::tables::{hero, party};
use crate::transaction::Transaction;
use crate::transaction::paging::newest_first;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::basics::HeroId;
use shared::endpoints::parties::{
    BeginRun, ChoosePrayers, ChooseProvisions, EnterDungeon, HireTownsfolk, JoinParty, LeaveParty, ListParties,
    PartyCard, PartyPage,
};
use shared::endpoints::party_fights::{AimAt, GetParty, OwnParty, PartyView, PressAbility, WatchParty};
use shared::endpoints::{Nothing, PageQuery};
use shared::parties::Party;

pub fn mount(routes: &mut Routes) {
    routes.query_after::<ListParties>(catch_up, list_parties);
    routes.errand_with::<JoinParty>(async |transaction, chosen| {
        frontier::member_of(transaction.db(), chosen.party).await
    });
    routes.errand::<LeaveParty>();
    routes.errand::<HireTownsfolk>();
    routes.errand::<EnterDungeon>();
    routes.errand::<BeginRun>();
    routes.errand::<ChooseProvisions>();
    routes.errand::<ChoosePrayers>();
    routes.query_after::<GetParty>(catch_up, get_party);
    routes.gesture::<WatchParty>();
    routes.gesture::<PressAbility>().pace = Pace::Move;
    routes.gesture::<AimAt>().pace = Pace::Move;
    records::mount(routes);
}

async fn list_parties(transaction: &Transaction, (): (), query: PageQuery) -> Result<PartyPage, Failure> {
    let (rows, next) = newest_first(transaction, party::Entity::find(), party::Column::Id, query).await?;
    let mut parties: Vec<Party> = rows.iter().map(frontier::party_of).collect::<Result<_, _>>()?;
    parties.retain(|party| !party.members.is_empty());
    let ids = parties.iter().flat_map(|party| &party.members).map(|member| member.hero.0);
    let cards = heroes::cards(transaction, hero::Entity::find().filter(hero::Column::Id.is_in(ids))).await?;
    let card = |party: Party| PartyCard {
        members: party.members.iter().filter_map(|it| cards.iter().find(|card| card.id == it.hero)).cloned().collect(),
        is_open: party.is_open().is_ok(),
        is_short_handed: party.is_short_handed(&transaction.app.content.parties),
        id: party.id,
        hirelings: party.hirelings,
        venture: party.venture,
    };
    Ok(PartyPage { parties: parties.into_iter().map(card).collect(), next })
}

async fn get_party(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<OwnParty, Failure> {
    let outing = frontier::look(transaction, id).await?;
    let Some(party) = outing.frontier.party_of(outing.account) else { return Ok(OwnParty { party: None }) };
    let fighters = party.stint.iter().flat_map(|stint| stint.setup.heroes());
    let names = heroes::names(transaction, party.members.iter().map(|member| member.hero).chain(fighters)).await?;
    Ok(OwnParty { party: Some(PartyView::new(party, outing.account, names, &transaction.app.content.parties)) })
}
