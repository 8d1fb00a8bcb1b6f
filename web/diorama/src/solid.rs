//! Drawing with WebGL 2: one instanced mesh for each shape, in the last light of the day.

use crate::{Lens, Prop, Shape};
use three_d::{
    AmbientLight, ClearState, Context, CpuMesh, DirectionalLight, Gm, InnerSpace, InstancedMesh, Instances, Mat4,
    PhysicalMaterial, Quat, RenderTarget, Srgba, Vec3, context, degrees, vec3,
};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

pub struct Solid {
    gl: WebGl2RenderingContext,
    context: Context,
    /// Balls, rods and discs.
    meshes: [Gm<InstancedMesh, PhysicalMaterial>; 3],
    sun: DirectionalLight,
    sky: AmbientLight,
}

pub fn webgl(canvas: &HtmlCanvasElement) -> Option<(WebGl2RenderingContext, Context)> {
    let gl: WebGl2RenderingContext = canvas.get_context("webgl2").ok()??.dyn_into().ok()?;
    let context = Context::from_gl_context(context::Context::from_webgl2_context(gl.clone()).into()).ok()?;
    Some((gl, context))
}

impl Solid {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let (gl, context) = webgl(canvas)?;
        let material = PhysicalMaterial { roughness: 0.8, metallic: 0.0, ..Default::default() };
        let mesh = |shape| Gm::new(InstancedMesh::new(&context, &Instances::default(), &shape), material.clone());
        let meshes = [CpuMesh::sphere(6), CpuMesh::cylinder(8), CpuMesh::circle(48)].map(mesh);
        let sun = DirectionalLight::new(&context, 2.2, Srgba::new_opaque(255, 226, 184), vec3(0.6, -0.8, -0.35));
        let sky = AmbientLight::new(&context, 0.5, Srgba::new_opaque(214, 200, 255));
        Some(Self { gl, context, meshes, sun, sky })
    }

    pub fn is_lost(&self) -> bool {
        self.gl.is_context_lost()
    }

    pub fn paint(&mut self, lens: &Lens, props: &[Prop]) {
        let mut batches: [(Vec<_>, Vec<_>); 3] = Default::default();
        for &Prop { shape, at, radius, colour: [red, green, blue] } in props {
            let (mesh, form) = match shape {
                Shape::Ball => (0, Mat4::from_scale(radius)),
                Shape::Rod(to) if (to - at).magnitude2() < f32::EPSILON => continue,
                Shape::Rod(to) => {
                    let turn = Quat::from_arc(Vec3::unit_x(), (to - at).normalize(), Some(Vec3::unit_y()));
                    (1, Mat4::from(turn) * Mat4::from_nonuniform_scale((to - at).magnitude(), radius, radius))
                }
                Shape::Disc => (2, Mat4::from_angle_x(degrees(-90.0)) * Mat4::from_scale(radius)),
            };
            batches[mesh].0.push(Mat4::from_translation(at) * form);
            batches[mesh].1.push(Srgba::new_opaque(red, green, blue));
        }
        for (mesh, (transformations, colours)) in self.meshes.iter_mut().zip(batches) {
            mesh.set_instances(&Instances { transformations, colors: Some(colours), ..Default::default() });
        }
        let (size, filled) = (lens.camera.viewport(), self.meshes.iter().filter(|mesh| mesh.instance_count() > 0));
        RenderTarget::screen(&self.context, size.width, size.height)
            .clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0))
            .render(&lens.camera, filled, &[&self.sun, &self.sky]);
    }
}
