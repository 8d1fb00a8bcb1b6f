//! A camera that circles a place on the ground.

use crate::Steer;
use std::f32::consts::FRAC_PI_2;
use three_d::{Camera, InnerSpace, Mat4, Rad, Vec3, Viewport, vec3};

/// Across the shorter side of the picture, in radians.
const FIELD_OF_VIEW: f32 = 0.7;
/// Straight down, a camera would not know which way is up.
const OVERHEAD: f32 = FRAC_PI_2 - 0.01;
const LOWEST: f32 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Orbit {
    centre: Vec3,
    /// Radians from looking north.
    yaw: f32,
    /// Radians above the ground.
    pitch: f32,
    distance: f32,
    /// The radius of the scene, which the camera keeps to.
    extent: f32,
}

/// A camera, for a picture of one size.
pub struct Lens {
    pub(crate) camera: Camera,
    pub(crate) matrix: Mat4,
}

impl Orbit {
    /// All of the scene, from above and with north at the top.
    pub fn overhead(extent: f32) -> Self {
        let distance = 1.03 * extent / (FIELD_OF_VIEW / 2.0).tan();
        Self { centre: vec3(0.0, 0.0, 0.0), yaw: 0.0, pitch: OVERHEAD, distance, extent }
    }

    pub fn look_down(&mut self) {
        self.pitch = OVERHEAD;
    }

    pub fn lens(&self, width: u32, height: u32) -> Lens {
        let level = self.pitch.cos();
        let eye = self.centre + vec3(self.yaw.sin() * level, self.pitch.sin(), self.yaw.cos() * level) * self.distance;
        Lens::new([width, height], [eye, self.centre, Vec3::unit_y()], self.distance + 3.0 * self.extent)
    }
}

impl Steer for Orbit {
    fn turn(&mut self, yaw: f32, pitch: f32) {
        (self.yaw, self.pitch) = (self.yaw + yaw, (self.pitch + pitch).clamp(LOWEST, OVERHEAD));
    }

    fn zoom(&mut self, factor: f32) {
        self.distance = (self.distance / factor).clamp(self.extent / 4.0, self.extent * 4.0);
    }

    fn pan(&mut self, right: f32, down: f32) {
        let ((sine, cosine), across) = (self.yaw.sin_cos(), Lens::span_at(self.distance));
        let moved = self.centre + vec3(right * cosine + down * sine, 0.0, down * cosine - right * sine) * across;
        self.centre = moved.map(|part| part.clamp(-self.extent, self.extent));
    }

    fn go_home(&mut self) {
        *self = Self::overhead(self.extent);
    }
}

impl Lens {
    pub(crate) fn new([width, height]: [u32; 2], [eye, target, up]: [Vec3; 3], far: f32) -> Self {
        let viewport = Viewport::new_at_origo(width.max(1), height.max(1));
        let upright = Rad(2.0 * ((FIELD_OF_VIEW / 2.0).tan() / viewport.aspect().min(1.0)).atan());
        let camera =
            Camera::new_perspective(viewport, eye, target, up, upright, (eye - target).magnitude() / 10.0, far);
        Self { matrix: camera.projection() * camera.view(), camera }
    }

    /// What the picture's shorter side spans, so far from the eye.
    pub(crate) fn span_at(distance: f32) -> f32 {
        2.0 * distance * (FIELD_OF_VIEW / 2.0).tan()
    }

    pub fn eye(&self) -> Vec3 {
        self.camera.position()
    }

    /// The way to the picture's right.
    pub fn right(&self) -> Vec3 {
        self.camera.right_direction()
    }

    /// Where a place is seen, in shares of the picture's width and height from its top left, and the share of its height
    /// that one unit takes there. None if it is behind the camera.
    pub fn project(&self, place: Vec3) -> Option<[f32; 3]> {
        let seen = self.matrix * place.extend(1.0);
        let scale = self.camera.projection().y.y / seen.w / 2.0;
        (seen.w > self.camera.z_near()).then(|| [0.5 + seen.x / seen.w / 2.0, 0.5 - seen.y / seen.w / 2.0, scale])
    }
}
