//! Rivers, roads and the bridges where they cross.

mod river;
mod trace;

use crate::geometry::{Bounds, FIELD, Field, Point, centre, distance};
use crate::land::Land;
use crate::pen::{INK, Pen};
use crate::terrain::Terrain;
use crate::view::{Detail, View};

use river::River;

pub struct Ways {
    rivers: Vec<River>,
    roads: Vec<Vec<Point>>,
    bridges: Vec<Bridge>,
}

impl Ways {
    pub fn survey(land: &Land) -> Ways {
        let rivers: Vec<River> = trace::rivers(land).iter().map(|chain| River::along(land, chain)).collect();
        let roads: Vec<Vec<Point>> =
            trace::roads(land).iter().map(|chain| trace::meander(trace::flow(land, chain), 9.0)).collect();
        let bridges = land
            .fields()
            .filter(|&field| land.terrain(field) == Terrain::Bridge)
            .filter_map(|field| Bridge::on(field, &roads, &rivers))
            .collect();
        Ways { rivers, roads, bridges }
    }

    /// Closely spaced points along every way within `bounds`, for stamps to keep clear of.
    pub fn points_within(&self, bounds: Bounds) -> Vec<Point> {
        let roads = self.roads.iter().flatten().copied();
        roads.chain(self.rivers.iter().flat_map(River::course)).filter(|&point| bounds.contains(point)).collect()
    }

    pub fn paint(&self, pen: &Pen, view: &View) {
        let (weight, verge) = match view.detail {
            Detail::Close => (1.0, "#6d512f99"),
            Detail::Page => (1.5, "#5d4226dd"),
            Detail::Minimap => (1.9, "#5d4226"),
        };
        let bounds = view.bounds().grown(FIELD);
        let in_view = |point: Point| bounds.contains(point);

        // Each coat goes on every way before the next, so that no edge is drawn across a junction.
        let rivers: Vec<&River> = self.rivers.iter().filter(|river| river.course().any(in_view)).collect();
        rivers.iter().for_each(|river| river.paint_banks(pen, weight));
        rivers.iter().for_each(|river| river.paint_water(pen, weight));

        let roads = self.roads.iter().filter(|road| road.iter().copied().any(in_view));
        let roads: Vec<_> = roads.map(|road| pen.line(road.iter().copied())).collect();
        for (colour, width) in [(verge, 10.5), ("#e2c893", 8.0), ("#f0ddae", 4.0)] {
            for road in &roads {
                road.stroke(colour, width * weight);
            }
        }
        for bridge in self.bridges.iter().filter(|bridge| in_view(bridge.middle)) {
            bridge.paint(pen, weight);
        }
    }
}

struct Bridge {
    middle: Point,
    /// The direction of the road, in radians clockwise from east.
    heading: f64,
}

impl Bridge {
    /// The bridge lies along the road, at the point of its field where the road comes closest to the river.
    fn on(field: Field, roads: &[Vec<Point>], rivers: &[River]) -> Option<Bridge> {
        let is_near = |point: Point| distance(point, centre(field)) < FIELD / 2.0;
        let water: Vec<Point> = rivers.iter().flat_map(River::course).filter(|&point| is_near(point)).collect();
        let gap = |point| {
            water.iter().map(|&wet| distance(point, wet)).fold(distance(point, centre(field)) + FIELD, f64::min)
        };
        let stretches = roads.iter().flat_map(|road| road.windows(3)).filter(|stretch| is_near(stretch[1]));
        let stretch = stretches.min_by(|one, other| gap(one[1]).total_cmp(&gap(other[1])))?;
        let heading = ((stretch[2].1 - stretch[0].1) / (stretch[2].0 - stretch[0].0)).atan();
        Some(Bridge { middle: stretch[1], heading })
    }

    fn paint(&self, pen: &Pen, scale: f64) {
        pen.placed(self.middle, scale, || {
            pen.rotate(self.heading);
            pen.path("M-11 5Q0 2 11 5v5Q0 7-11 10z").fill("#22303a66");
            pen.path("M-15-5Q0-10 15-5V6Q0 1-15 6z").inked("#cf9c5e");
            pen.path("M-10-6V4M-5-7V4M0-7V3M5-7V4M10-6V4").stroke("#6b4527", 0.8);
            pen.path("M-15-9v4M15-9v4M-15 3v4M15 3v4M-15-7Q0-12 15-7M-15 5Q0 0 15 5")
                .stroke(INK, 2.8)
                .stroke("#a06a38", 1.3);
        });
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::FRAC_PI_2;

    use super::*;

    fn heading(rows: &[&str]) -> f64 {
        Ways::survey(&Land::sketch(rows)).bridges[0].heading.abs()
    }

    #[test]
    fn a_bridge_lies_along_its_road() {
        assert!(heading(&[".s.", "+H+", ".s."]) < 0.3);
        assert!(heading(&[".+.", "sHs", ".+."]) > FRAC_PI_2 - 0.3);
    }
}
