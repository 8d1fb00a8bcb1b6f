//! A camera that flies over a planet.

use crate::{Lens, Steer};
use three_d::{InnerSpace, One, Quat, Rad, Rotation3, Vec3, VectorSpace};

/// From here the whole planet is in the picture.
const HIGHEST: f32 = 2.3;
/// Near the ground the camera looks ahead by so many radians, which shows things from their side.
const TILT: f32 = 0.55;
/// What is left of a flight after a second.
const FLIGHT_LEFT: f32 = 0.003;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Gaze {
    /// Takes the picture's right, its top and the way to the eye onto the planet.
    bearing: Quat,
    height: f32,
    lowest: f32,
    goal: Option<Vec3>,
}

impl Gaze {
    pub fn new(lowest: f32, height: f32) -> Self {
        Self { bearing: Quat::one(), height: height.min(HIGHEST), lowest, goal: None }
    }

    /// The place in the middle of the picture.
    pub fn focus(&self) -> Vec3 {
        self.bearing * Vec3::unit_z()
    }

    pub fn fly_to(&mut self, place: Vec3) {
        self.goal = Some(place.normalize());
    }

    /// Goes on with its flight. With infinite seconds it arrives at once.
    pub fn fly(&mut self, seconds: f32) {
        let Some(goal) = self.goal else { return };
        let (focus, aside) = (self.focus(), self.bearing * Vec3::unit_x());
        // The nudge keeps a flight to the far side from passing through the middle.
        let onward = (focus + aside * 1e-4).lerp(goal, 1.0 - FLIGHT_LEFT.powf(seconds)).normalize();
        let has_arrived = (onward - goal).magnitude() < self.height / 200.0;
        self.bearing =
            (Quat::from_arc(focus, if has_arrived { goal } else { onward }, None) * self.bearing).normalize();
        self.goal = self.goal.filter(|_| !has_arrived);
    }

    pub fn lens(&self, size: [u32; 2]) -> Lens {
        let (focus, top) = (self.focus(), self.bearing * Vec3::unit_y());
        let (sine, cosine) = (TILT * (HIGHEST - self.height).min(1.0)).sin_cos();
        Lens::new(size, [focus + (focus * cosine - top * sine) * self.height, focus, top], self.height + 2.0)
    }
}

impl Steer for Gaze {
    /// The ground follows the pointer, more or less.
    fn turn(&mut self, yaw: f32, pitch: f32) {
        self.pan(yaw / 3.5, -pitch / 3.5);
    }

    fn zoom(&mut self, factor: f32) {
        self.height = (self.height / factor).clamp(self.lowest, HIGHEST);
    }

    fn pan(&mut self, right: f32, down: f32) {
        let [right, down] = [right, down].map(|share| Rad(share * Lens::span_at(self.height)));
        self.bearing = (self.bearing * Quat::from_angle_y(right) * Quat::from_angle_x(down)).normalize();
        self.goal = None;
    }

    fn go_home(&mut self) {
        self.height = HIGHEST;
    }
}
