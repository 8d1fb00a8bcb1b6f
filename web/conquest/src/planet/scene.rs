//! All that is on the ground in one frame: marks, buildings, units, and what is being acted out.

use super::figures;
use super::lay::Lay;
use crate::desk::Desk;
use crate::looks::colour;
use diorama::{Block, Facet, Finish, InnerSpace, Lens, Site, Vec3, VectorSpace, ribbon};
use leptos::prelude::*;
use shared::conquest::{Blow, Entry, Event, Order, Piece, Survey, Tile, Unit};

const STEP_SECONDS: f32 = 0.18;
const SHOT_SECONDS: f32 = 0.3;
const FALL_SECONDS: f32 = 0.9;
/// In steps from one tile to the next.
pub const FLIGHT_HEIGHT: f32 = 0.3;
const INK: [u8; 3] = [51, 38, 31];
const SAND: [u8; 3] = [255, 224, 130];

/// What is marked on the ground for the choice that has been made.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Marks {
    pub chosen: Option<Tile>,
    pub reach: Vec<Tile>,
    pub strikes: Vec<(Order, Tile, Blow)>,
    pub aims: Vec<Tile>,
    /// From where it begins.
    pub route: Vec<Tile>,
}

impl Marks {
    pub fn of(desk: Desk) -> Self {
        if let Some(Entry { event, .. }) = desk.retold.get() {
            let route = if let Event::Moved { path, .. } = &event { path.clone() } else { Vec::new() };
            return Self { chosen: event.tile(), route, ..Self::default() };
        }
        let (choice, troop, has_the_turn) = (desk.choice.get(), desk.troop(), desk.has_the_turn());
        desk.survey(|survey| {
            let sent = choice.sender.and_then(|id| survey.troop(id).ok()).zip(choice.tile).filter(|_| troop.is_none());
            let planned = troop.as_ref().and_then(|troop| Some((troop, troop.duty.plan.as_ref()?.to)));
            let route =
                sent.or(planned).and_then(|(it, to)| Some([vec![it.unit.tile], survey.route(&it.unit, to)?].concat()));
            let marks = Self { chosen: choice.tile, route: route.unwrap_or_default(), ..Self::default() };
            match troop.as_ref().filter(|_| has_the_turn) {
                Some(troop) if choice.is_aiming => Self { aims: survey.aims(troop), ..marks },
                Some(troop) => {
                    Self { reach: survey.reach(troop), strikes: survey.strikes(troop, troop.unit.tile), ..marks }
                }
                None => marks,
            }
        })
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Motion {
    pub entry: Entry,
    /// By the camera's clock.
    pub began: f32,
}

/// Where on its tile a unit stands: side by side with the others there, and a flyer behind any on the ground.
pub fn stand(survey: &Survey, unit: &Unit) -> [f32; 3] {
    let here = || survey.units().filter(|other| other.tile == unit.tile);
    let level = || here().filter(|other| other.stats.flies() == unit.stats.flies());
    let (count, at) = (level().count() as f32, level().position(|other| other.id == unit.id).unwrap_or(0) as f32);
    let is_shared = survey.building(unit.tile).is_some() || here().count() > level().count();
    let ahead = if unit.stats.flies() { 0.2 } else { -0.24 };
    [0.29 * (at - (count - 1.0) / 2.0), if is_shared { ahead } else { -0.1 }, 0.0]
}

struct Scene<'a> {
    survey: &'a Survey<'a>,
    lay: Lay,
    lens: &'a Lens,
    seconds: f32,
    facets: Vec<Facet>,
}

pub fn things(survey: &Survey, lay: Lay, lens: &Lens, marks: &Marks, motions: &[Motion], seconds: f32) -> Vec<Facet> {
    let mut scene = Scene { survey, lay, lens, seconds, facets: Vec::new() };
    scene.mark(marks);
    let is_seen = |tile| Lay::seen(lay.centre(tile), lens).is_some();
    for building in survey.outlook.buildings.iter().filter(|it| is_seen(it.tile)) {
        let (site, kind) =
            (scene.site(building.tile).moved([0.0, 0.1, 0.0]), &survey.tables().buildings[&building.kind]);
        figures::building(site, kind, building.owner, building.is_finished(), &mut scene.facets);
    }
    survey.units().filter(|unit| is_seen(unit.tile)).for_each(|unit| scene.unit(unit, motions));
    motions.iter().for_each(|motion| scene.strike(motion));
    scene.facets
}

impl Scene<'_> {
    fn top(&self, tile: Tile) -> Vec3 {
        self.lay.top(tile, self.survey.chart.get(tile))
    }

    fn site(&self, tile: Tile) -> Site {
        self.lay.site(self.top(tile), self.lens)
    }

    fn mark(&mut self, marks: &Marks) {
        marks.reach.iter().for_each(|&tile| self.outline(tile, 0.86, 0.035, [255, 246, 220]));
        marks.strikes.iter().for_each(|&(_, tile, _)| self.outline(tile, 0.86, 0.07, [255, 84, 70]));
        marks.aims.iter().for_each(|&tile| self.outline(tile, 0.86, 0.07, [199, 162, 255]));
        marks.chosen.iter().for_each(|&tile| self.outline(tile, 0.95, 0.07, SAND));
        for leg in marks.route.windows(2) {
            let ends = [leg[0], leg[1]].map(|tile| self.lay.raised(self.top(tile), 0.06));
            self.facets.extend(ribbon(ends, self.lay.step * 0.06, SAND, Finish::Glow));
        }
    }

    fn outline(&mut self, tile: Tile, share: f32, width: f32, colour: [u8; 3]) {
        let (lay, centre) = (self.lay, self.lay.centre(tile));
        for side in 0..lay.globe.neighbours(tile).len() {
            // The ink under it shows on snow.
            for (up, width, colour) in [(0.095, width + 0.03, INK), (0.1, width, colour)] {
                let ends = lay.edge(tile, side).map(|corner| lay.raised(centre.lerp(corner, share).normalize(), up));
                self.facets.extend(ribbon(ends, lay.step * width, colour, Finish::Glow));
            }
        }
    }

    /// Where a unit is on its way, and how far that way bears to the right.
    fn under_way(&self, unit: &Unit, motions: &[Motion]) -> Option<(Vec3, f32)> {
        let legs = motions.iter().filter_map(|Motion { entry, began }| match &entry.event {
            Event::Moved { piece, path } if piece.unit == Some(unit.id) => {
                Some(path.windows(2).map(move |leg| (leg, began)))
            }
            _ => None,
        });
        let (done, (leg, _)) = legs
            .flatten()
            .enumerate()
            .find(|(at, (_, began))| self.seconds - **began < (*at + 1) as f32 * STEP_SECONDS)?;
        let part = (self.seconds - motions[0].began) / STEP_SECONDS - done as f32;
        let (from, to) = (self.top(leg[0]), self.top(leg[1]));
        Some((from.lerp(to, part), (to - from).normalize().dot(self.lens.right())))
    }

    fn unit(&mut self, unit: &Unit, motions: &[Motion]) {
        let (place, bearing) = self.under_way(unit, motions).unwrap_or((self.top(unit.tile), 0.0));
        let (mut site, tables) =
            (self.lay.site(place, self.lens).moved(stand(self.survey, unit)), self.survey.tables());
        let radius = 0.1 + 0.05 * unit.stats.size as f32;
        let disc = |radii, up| Block { at: [0.0, 0.0, up], sides: 12, radii, height: 0.0, stretch: 1.0 };
        site.build(disc([radius, radius - 0.03], 0.025), colour(unit.owner), Finish::Glow, &mut self.facets);
        if unit.stats.flies() {
            site.build(disc([radius * 0.6; 2], 0.02), [70, 66, 76], Finish::Plain, &mut self.facets);
            let bob = 0.03 * (self.seconds * 2.0 + (unit.id.0 % 7) as f32).sin();
            site = site.moved([0.0, 0.0, FLIGHT_HEIGHT + bob]).leaning(0.5 * bearing);
        }
        figures::unit(site, tables, &tables.units[&unit.kind], unit.owner, unit.figures(), &mut self.facets);
    }

    /// A shot reaches up to a flyer. What it destroys topples, and a flyer falls.
    fn strike(&mut self, Motion { entry, began }: &Motion) {
        let Event::Struck { attacker, target, destroyed, .. } = &entry.event else { return };
        let (age, tables) = (self.seconds - began, self.survey.tables());
        let kind = |piece: &Piece| piece.unit.and_then(|_| tables.units.get(&piece.kind.as_str().into()));
        let height = |piece: &Piece| if kind(piece).is_some_and(|it| it.stats.flies()) { FLIGHT_HEIGHT } else { 0.0 };
        if let Some(attacker) = attacker.as_ref().filter(|_| age < SHOT_SECONDS) {
            let [from, to] = [attacker, target].map(|it| self.lay.raised(self.top(it.tile), height(it) + 0.15));
            let ends = [-0.3, 0.05].map(|offset| from.lerp(to, (age / SHOT_SECONDS + offset).clamp(0.0, 1.0)));
            self.facets.extend(ribbon(ends, self.lay.step * 0.06, [255, 240, 170], Finish::Glow));
        }
        if let Some(kind) = kind(target).filter(|_| *destroyed && age < SHOT_SECONDS + FALL_SECONDS) {
            let fallen = ((age - SHOT_SECONDS) / FALL_SECONDS).max(0.0).powi(2);
            let site = self.site(target.tile).moved([0.0, 0.0, height(target) * (1.0 - fallen)]).leaning(1.5 * fallen);
            figures::unit(site, tables, kind, target.owner, 1, &mut self.facets);
        }
    }
}
