//! The constants of a kind of fight.

/// Declares each constant with the values that it may take. Within those, no sum in that kind of fight can overflow.
macro_rules! constants {
    (
        $(#[$meta:meta])*
        pub struct $rules:ident of $fight:literal {
            $($(#[$doc:meta])* $name:ident: $range:expr,)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize, utoipa::ToSchema)]
        #[serde(rename_all = "camelCase")]
        pub struct $rules {
            $($(#[$doc])* pub $name: u32,)*
        }

        impl $rules {
            /// Every constant, in the order in which they are hashed.
            #[allow(dead_code, reason = "not every set of constants goes into a replay")]
            pub(super) fn constants(&self) -> impl Iterator<Item = u32> {
                [$(self.$name),*].into_iter()
            }

            pub fn check(&self, faults: &mut $crate::basics::Faults) {
                for (name, value, range) in [$((stringify!($name), self.$name, $range)),*] {
                    faults.within(format_args!("{}'s {}", $fight, name.replace('_', " ")), value, range);
                }
            }
        }
    };
}
