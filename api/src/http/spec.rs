//! The OpenAPI document, built from the same declarations that the server mounts.

use super::input::IDEMPOTENCY_KEY;
use super::reply::{ALLOWANCE_HEADERS, JSON, PASSING_STATUSES, PROBLEM_JSON};
use super::routes::Route;
use serde_json::json;
use shared::basics::{Problem, ProblemKind};
use shared::endpoints::refusals::MAX_KEY_CHARACTERS;
use shared::endpoints::{Access, Endpoint, Method};
use std::collections::BTreeMap;
use utoipa::openapi::extensions::Extensions;
use utoipa::openapi::path::{HttpMethod, OperationBuilder, ParameterBuilder, ParameterIn};
use utoipa::openapi::request_body::RequestBodyBuilder;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityRequirement, SecurityScheme};
use utoipa::openapi::tag::TagBuilder;
use utoipa::openapi::{
    AllOfBuilder, ComponentsBuilder, Content, Header, HeaderBuilder, InfoBuilder, KnownFormat, ObjectBuilder, OpenApi,
    OpenApiBuilder, Paths, Ref, RefOr, Required, Response, ResponseBuilder, Schema, SchemaFormat, Type,
};
use utoipa::{PartialSchema, ToSchema};

const DESCRIPTION: &str = "Everything that the Sandglass client does, a program can do too. Sign up or sign in, and send \
    the access token as a Bearer token, or send a personal token from the settings. Every error is \
    `application/problem+json` with a stable `code`, and `/api/errors` lists them all.";
const RATES: &str = "429 and 503 come with `Retry-After`, in seconds. A reply that was counted against rate limits tells \
    of the tightest:";
const TOKEN_SCHEME: &str = "accessToken";
const TAGS: [(&str, &str); 24] = [
    ("server", "The server and its content."),
    ("accounts", "Signing up, in and out; personal tokens; export and deletion."),
    ("heroes", "Making heroes and looking at them."),
    ("world", "Walking the kingdom, and gathering on its fields."),
    ("belongings", "The bag, potions and gear, and gifts."),
    ("towns", "Vendors, the bank and the inn."),
    ("crafting", "Making goods by their recipes."),
    ("homestead", "A hero's own field: buildings, the orchard and the storehouse."),
    ("mine", "Digging in Luikach Mine."),
    ("gambling", "The Sandstorm slots and High-Low."),
    ("forge", "Spending orbs on gear; free rolls from a seed; the armoury."),
    ("hunts", "Fighting a boss in real time, or by steps; the best times."),
    ("trades", "Joining the frontier, idle work there, and its bank."),
    ("orders", "The frontier's board of work orders."),
    ("city", "Supplying and building the shared city; its raids, roster and chronicle."),
    ("parties", "Party fights and dungeons, idle or by hand; their replays."),
    ("conquest", "Matches in turns on a planet: lobbies, orders, chat and replays."),
    ("quests", "Quests and achievements."),
    ("duels", "Fighting duels, and working out blows."),
    ("replays", "Files from which a fight can be run again."),
    ("arena", "Duels between heroes: the queue, challenges, ratings and spectating."),
    ("daily", "One puzzle a day."),
    ("chat", "The world's chat, and who is online."),
    ("events", "Hearing of things as they happen."),
];

#[derive(Default)]
pub(super) struct Spec {
    paths: Paths,
    schemas: Vec<(String, RefOr<Schema>)>,
}

impl Spec {
    pub fn describe<E: Endpoint>(&mut self, route: &Route) {
        let declared = E::OPERATION;
        let mut docs = declared.docs.iter().map(|line| line.trim());
        let summary = docs.next().map(|line| line.trim_end_matches('.'));
        let description = Some(docs.collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty());
        let mut success = ResponseBuilder::new()
            .description("Done.")
            .content(route.manner.format.media_type(), Content::new(Some(self.refer::<E::Reply>())));
        if route.manner.has_etag {
            success = success.header("ETag", header(Type::String, "For `If-None-Match`."));
        }
        let mut operation = OperationBuilder::new()
            .operation_id(Some(route.id()))
            .tag(declared.tag)
            .summary(summary)
            .description(description)
            .response(declared.status.to_string(), success);

        operation = match declared.access {
            Access::Owner(scope) => operation.security(SecurityRequirement::new(TOKEN_SCHEME, [scope.id()])),
            Access::Public => operation.securities(Some([])),
        };
        if declared.path.contains("{id}") {
            operation = operation.parameter(id_parameter());
        }
        if route.manner.remembers {
            operation = operation.parameter(key_parameter());
        }
        if route.manner.has_etag {
            let unchanged = ResponseBuilder::new().description("It has not changed.");
            operation = operation.parameter(etag_parameter()).response("304", unchanged);
        }
        if E::takes_input() && declared.method == Method::Get {
            operation = query_parameters(E::Input::schema()).fold(operation, OperationBuilder::parameter);
        } else if E::takes_input() {
            let body = RequestBodyBuilder::new().content(JSON, Content::new(Some(self.refer::<E::Input>())));
            operation = operation.request_body(Some(body.required(Some(Required::True)).build()));
        }
        for (status, kinds) in by_status(&route.refusals()) {
            operation = operation.response(status.to_string(), self.refusal(status, &kinds));
        }

        let method = match declared.method {
            Method::Get => HttpMethod::Get,
            Method::Post => HttpMethod::Post,
            Method::Delete => HttpMethod::Delete,
        };
        self.paths.add_path_operation(declared.path, vec![method], operation);
    }

    pub fn finish(self) -> OpenApi {
        for (name, schema) in &self.schemas {
            let mut namesakes = self.schemas.iter().filter(|(other, _)| other == name);
            debug_assert!(namesakes.next().is_some_and(|(_, first)| first == schema), "two types are called {name}");
        }
        let bearer = HttpBuilder::new().scheme(HttpAuthScheme::Bearer).build();
        let components = ComponentsBuilder::new()
            .schemas_from_iter(self.schemas)
            .security_scheme(TOKEN_SCHEME, SecurityScheme::Http(bearer));
        let headers = ALLOWANCE_HEADERS.map(|(name, meaning)| format!("- `{name}`: {meaning}")).join("\n");
        let description = format!("{DESCRIPTION}\n\n{RATES}\n\n{headers}");
        OpenApiBuilder::new()
            .info(
                InfoBuilder::new().title("Sandglass").version(env!("CARGO_PKG_VERSION")).description(Some(description)),
            )
            .tags(Some(TAGS.map(|(name, about)| TagBuilder::new().name(name).description(Some(about)).build())))
            .paths(self.paths)
            .components(Some(components.build()))
            .build()
    }

    /// Adds a type, and all that it is made of, to the components.
    fn refer<T: ToSchema>(&mut self) -> Ref {
        self.schemas.push((T::name().into(), T::schema()));
        T::schemas(&mut self.schemas);
        Ref::from_schema_name(T::name())
    }

    /// A problem whose code is one of `kinds`.
    fn refusal(&mut self, status: u16, kinds: &[ProblemKind]) -> Response {
        let lines: Vec<_> = kinds.iter().map(|kind| format!("- `{}`: {}", kind.code, kind.detail)).collect();
        let codes: Vec<_> = kinds.iter().map(|kind| kind.code).collect();
        // Within `allOf`, the codes would make generators write a class for each status of each operation.
        let beside = Extensions::from_iter([("properties", json!({ "code": { "type": "string", "enum": codes } }))]);
        let schema = AllOfBuilder::new().item(self.refer::<Problem>()).extensions(Some(beside));
        let mut response = ResponseBuilder::new().description(lines.join("\n"));
        if PASSING_STATUSES.contains(&status) {
            response = response.header("Retry-After", header(Type::Integer, "In seconds."));
        }
        response.content(PROBLEM_JSON, Content::new(Some(schema))).build()
    }
}

fn by_status(kinds: &[ProblemKind]) -> BTreeMap<u16, Vec<ProblemKind>> {
    let mut groups: BTreeMap<u16, Vec<ProblemKind>> = BTreeMap::new();
    kinds.iter().for_each(|&kind| groups.entry(kind.status).or_default().push(kind));
    groups
}

fn header(kind: Type, about: &str) -> Header {
    HeaderBuilder::new().schema(Some(ObjectBuilder::new().schema_type(kind))).description(Some(about)).build()
}

fn id_parameter() -> ParameterBuilder {
    let number =
        ObjectBuilder::new().schema_type(Type::Integer).format(Some(SchemaFormat::KnownFormat(KnownFormat::Int64)));
    let parameter = ParameterBuilder::new().name("id").parameter_in(ParameterIn::Path).required(Required::True);
    parameter.schema(Some(number)).example(Some(1.into()))
}

fn key_parameter() -> ParameterBuilder {
    let text = ObjectBuilder::new()
        .schema_type(Type::String)
        .min_length(Some(1))
        .max_length(Some(MAX_KEY_CHARACTERS as usize));
    ParameterBuilder::new()
        .name(IDEMPOTENCY_KEY)
        .parameter_in(ParameterIn::Header)
        .description(Some(
            "For seven days, sending the same request with this key gives the first reply and does nothing.",
        ))
        .schema(Some(text))
}

fn etag_parameter() -> ParameterBuilder {
    let parameter = ParameterBuilder::new().name("If-None-Match").parameter_in(ParameterIn::Header);
    parameter
        .description(Some("The `ETag` of an earlier reply."))
        .schema(Some(ObjectBuilder::new().schema_type(Type::String)))
}

fn query_parameters(input: RefOr<Schema>) -> impl Iterator<Item = ParameterBuilder> {
    let object = match input {
        RefOr::T(Schema::Object(object)) => object,
        _ => Default::default(),
    };
    object.properties.into_iter().map(move |(name, schema)| {
        let required = if object.required.contains(&name) { Required::True } else { Required::False };
        ParameterBuilder::new().name(name).parameter_in(ParameterIn::Query).required(required).schema(Some(schema))
    })
}
