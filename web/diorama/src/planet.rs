//! Drawing a planet: its ground, which seldom changes, and the things on it, which do in every frame.

use crate::flat::Flat;
use crate::solid::webgl;
use crate::{Facet, Lens};
use std::convert::Infallible;
use three_d::{ClearState, Context, Cull, InnerSpace, Program, RenderStates, RenderTarget, Vec3, Vec4, VertexBuffer};
use web_sys::{HtmlCanvasElement, WebGl2RenderingContext};

pub struct PlanetPainter(Way);

enum Way {
    Shaded(Box<Shaded>),
    Flat(Flat, Vec<Facet>),
}

struct Shaded {
    gl: WebGl2RenderingContext,
    context: Context,
    program: Program,
    ground: Mesh,
    things: Mesh,
}

struct Mesh {
    places: VertexBuffer<Vec3>,
    /// The colour, and the number of the finish.
    paints: VertexBuffer<Vec4>,
    /// The normal, and 0 at a facet's first corner or else 1.
    slopes: VertexBuffer<Vec4>,
}

impl Mesh {
    fn new(context: &Context) -> Self {
        Self {
            places: VertexBuffer::new(context),
            paints: VertexBuffer::new(context),
            slopes: VertexBuffer::new(context),
        }
    }

    fn fill(&mut self, facets: &[Facet]) {
        let paint = |it: &Facet| (Vec3::from(it.colour.map(f32::from)) / 255.0).extend(f32::from(it.finish as u8));
        let slopes = |it: &Facet| {
            let normal = it.normal();
            [0.0, 1.0, 1.0].map(|rim| normal.extend(rim))
        };
        self.places.fill(&facets.iter().flat_map(|facet| facet.corners).collect::<Vec<_>>());
        self.paints.fill(&facets.iter().flat_map(|facet| [paint(facet); 3]).collect::<Vec<_>>());
        self.slopes.fill(&facets.iter().flat_map(slopes).collect::<Vec<_>>());
    }
}

impl PlanetPainter {
    /// Draws with WebGL 2, or else flat.
    pub fn new(canvas: &HtmlCanvasElement, tries_webgl: bool) -> Option<Self> {
        let shaded = |(gl, context): (_, Context)| {
            let program =
                Program::from_source(&context, include_str!("planet.vert"), include_str!("planet.frag")).ok()?;
            Some(Way::Shaded(
                Shaded { ground: Mesh::new(&context), things: Mesh::new(&context), gl, program, context }.into(),
            ))
        };
        let way = tries_webgl.then(|| webgl(canvas)).flatten().and_then(shaded);
        way.or_else(|| Some(Way::Flat(Flat::new(canvas)?, Vec::new()))).map(Self)
    }

    pub fn is_flat(&self) -> bool {
        matches!(self.0, Way::Flat(..))
    }

    /// Whether the browser has taken its WebGL away. Nothing can be drawn on that canvas any more.
    pub fn is_lost(&self) -> bool {
        matches!(&self.0, Way::Shaded(shaded) if shaded.gl.is_context_lost())
    }

    pub fn lay_ground(&mut self, facets: &[Facet]) {
        match &mut self.0 {
            Way::Shaded(shaded) => shaded.ground.fill(facets),
            Way::Flat(_, ground) => *ground = facets.to_vec(),
        }
    }

    /// `grain` is the size of a texture's specks. Water moves with the `seconds`.
    pub fn paint(&mut self, lens: &Lens, things: &[Facet], grain: f32, seconds: f32) {
        let shaded = match &mut self.0 {
            Way::Flat(flat, ground) => return flat.paint_planet(lens, [ground, things]),
            Way::Shaded(shaded) => shaded,
        };
        shaded.things.fill(things);
        let (Shaded { context, program, ground, things, .. }, camera) = (&**shaded, &lens.camera);
        let sun = lens.eye().normalize() + camera.up_orthogonal() * 0.3 - lens.right() * 0.55;
        let draw = || {
            for mesh in [ground, things].into_iter().filter(|mesh| mesh.places.vertex_count() > 0) {
                program.use_uniform("lens", lens.matrix);
                program.use_uniform("eye", lens.eye());
                program.use_uniform("sun", sun.normalize());
                program.use_uniform("grain", grain);
                program.use_uniform("seconds", seconds);
                program.use_vertex_attribute("place", &mesh.places);
                program.use_vertex_attribute("paint", &mesh.paints);
                program.use_vertex_attribute("slope", &mesh.slopes);
                let states = RenderStates { cull: Cull::Back, ..Default::default() };
                program.draw_arrays(states, camera.viewport(), mesh.places.vertex_count());
            }
            Ok::<_, Infallible>(())
        };
        let screen = RenderTarget::screen(context, camera.viewport().width, camera.viewport().height);
        _ = screen.clear(ClearState::color_and_depth(0.0, 0.0, 0.0, 0.0, 1.0)).write(draw);
    }
}
