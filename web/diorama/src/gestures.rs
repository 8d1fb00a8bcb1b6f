//! Moving the camera: a drag turns it, two fingers pan and zoom, the wheel zooms, and the keys do all three.

use web_sys::{KeyboardEvent, PointerEvent, WheelEvent};

/// A press that travels further than this is no click.
const DRAG_PIXELS: f32 = 6.0;
const RADIANS_A_PIXEL: f32 = 0.007;
const KEY_RADIANS: f32 = 0.12;
const KEY_PAN: f32 = 0.06;
const ZOOM_STEP: f32 = 1.12;

/// A camera that gestures can move.
pub trait Steer {
    fn turn(&mut self, yaw: f32, pitch: f32);

    /// Above 1 goes nearer.
    fn zoom(&mut self, factor: f32);

    /// In shares of the picture's shorter side.
    fn pan(&mut self, right: f32, down: f32);

    /// Shows all of the scene.
    fn go_home(&mut self);
}

#[derive(Debug, Clone, Default)]
pub struct Gestures {
    /// Those that are down, with where each was last seen.
    pointers: Vec<(i32, [f32; 2])>,
    travelled: f32,
}

fn place(event: &PointerEvent) -> [f32; 2] {
    [event.client_x() as f32, event.client_y() as f32]
}

impl Gestures {
    pub fn press(&mut self, event: &PointerEvent) {
        self.travelled = if self.pointers.is_empty() { 0.0 } else { f32::INFINITY };
        self.pointers.push((event.pointer_id(), place(event)));
    }

    /// `pixels` is the picture's shorter side.
    pub fn drag(&mut self, event: &PointerEvent, pixels: f32, camera: &mut impl Steer) {
        let Some(moved) = self.pointers.iter().position(|(id, _)| *id == event.pointer_id()) else { return };
        let ([x, y], [old_x, old_y]) = (place(event), std::mem::replace(&mut self.pointers[moved].1, place(event)));
        let (right, down) = (x - old_x, y - old_y);
        self.travelled += right.hypot(down);
        match self.pointers.iter().find(|(id, _)| *id != event.pointer_id()) {
            Some(&(_, [other_x, other_y])) => {
                let span = |x: f32, y: f32| (x - other_x).hypot(y - other_y).max(1.0);
                camera.zoom(span(x, y) / span(old_x, old_y));
                camera.pan(-right / 2.0 / pixels, -down / 2.0 / pixels);
            }
            None if self.travelled > DRAG_PIXELS => camera.turn(-right * RADIANS_A_PIXEL, down * RADIANS_A_PIXEL),
            None => {}
        }
    }

    /// Says whether that was a click.
    pub fn release(&mut self, event: &PointerEvent) -> bool {
        let was_down = self.pointers.extract_if(.., |(id, _)| *id == event.pointer_id()).count() > 0;
        was_down && self.travelled <= DRAG_PIXELS
    }

    pub fn wheel(event: &WheelEvent, camera: &mut impl Steer) {
        camera.zoom(ZOOM_STEP.powf(-event.delta_y().clamp(-100.0, 100.0) as f32 / 100.0));
    }

    /// Says whether the key was the camera's.
    pub fn key(event: &KeyboardEvent, camera: &mut impl Steer) -> bool {
        let (right, down) = match event.key().as_str() {
            "ArrowLeft" => (-1.0, 0.0),
            "ArrowRight" => (1.0, 0.0),
            "ArrowUp" => (0.0, -1.0),
            "ArrowDown" => (0.0, 1.0),
            key => {
                match key {
                    "Home" => camera.go_home(),
                    "+" | "=" => camera.zoom(ZOOM_STEP),
                    "-" => camera.zoom(ZOOM_STEP.recip()),
                    _ => return false,
                }
                return true;
            }
        };
        if event.shift_key() {
            camera.turn(right * KEY_RADIANS, -down * KEY_RADIANS);
        } else {
            camera.pan(right * KEY_PAN, down * KEY_PAN);
        }
        true
    }
}
