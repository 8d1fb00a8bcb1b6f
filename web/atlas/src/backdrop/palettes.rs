//! The colours of dusk in each kind of country. All are `#rrggbb`, so that an opacity can be appended.

pub struct Palette {
    /// From the top down to the horizon.
    pub sky: [&'static str; 4],
    /// From the skyline to the foreground.
    pub layers: [&'static str; 5],
}

pub const BLACKWOOD: Palette = Palette {
    sky: ["#1c1836", "#55406e", "#d08a7c", "#ffd79a"],
    layers: ["#a9748a", "#75547c", "#4b3a63", "#2c2546", "#16132a"],
};

pub const PINE: Palette = Palette {
    sky: ["#0f1c30", "#2c5264", "#b49c86", "#ffdca0"],
    layers: ["#7f9092", "#4f7478", "#31545e", "#1c3642", "#0e1c26"],
};

pub const OAK: Palette = Palette {
    sky: ["#14222e", "#3c5c5c", "#c8ac6c", "#ffe4a0"],
    layers: ["#a0a474", "#6c8858", "#44664a", "#284436", "#12241f"],
};

pub const BIRCH: Palette = Palette {
    sky: ["#1a2038", "#4c5c78", "#dcb088", "#fff0b8"],
    layers: ["#bcb088", "#909868", "#5c7450", "#364c3c", "#18261f"],
};

pub const MEADOW: Palette = Palette {
    sky: ["#191c3c", "#4c4c80", "#e09c88", "#ffe0a0"],
    layers: ["#b8948c", "#848070", "#54644f", "#32443a", "#172320"],
};

pub const HARVEST: Palette = Palette {
    sky: ["#20183a", "#64426c", "#e8925c", "#ffd886"],
    layers: ["#cc8c68", "#a4704c", "#72503c", "#453030", "#20171d"],
};

pub const STEPPE: Palette = Palette {
    sky: ["#241630", "#74384c", "#e88448", "#ffd07c"],
    layers: ["#d0805c", "#a45c48", "#70403a", "#44282e", "#21141c"],
};

pub const DESERT: Palette = Palette {
    sky: ["#1e1438", "#683660", "#ec8858", "#ffd88c"],
    layers: ["#e09468", "#c07054", "#8c4a48", "#542c3c", "#261526"],
};

pub const OASIS: Palette = Palette {
    sky: ["#121a3a", "#3c4c7c", "#e0987c", "#ffdc9c"],
    layers: ["#d09478", "#9c7068", "#4c5860", "#283c48", "#121e2a"],
};

pub const SHORE: Palette = Palette {
    sky: ["#121a3a", "#3a4c80", "#e8927c", "#ffdca0"],
    layers: ["#a8809a", "#6c6088", "#464670", "#2a2c50", "#14162e"],
};

pub const RIVER: Palette = Palette {
    sky: ["#101e34", "#34587a", "#cca48c", "#ffe6b0"],
    layers: ["#94949c", "#5c7c84", "#3a5c64", "#223c48", "#101f29"],
};

pub const MARSH: Palette = Palette {
    sky: ["#121c22", "#384c48", "#9ca06c", "#e8e4a0"],
    layers: ["#84906c", "#5c7258", "#3c5444", "#243830", "#111d1b"],
};

pub const HILLS: Palette = Palette {
    sky: ["#1a1a38", "#504678", "#d89484", "#ffd8a0"],
    layers: ["#a88898", "#7c7080", "#525660", "#323a42", "#181d26"],
};

pub const CRAGS: Palette = Palette {
    sky: ["#14162e", "#40406c", "#c48490", "#ffd0b0"],
    layers: ["#a888a4", "#74648c", "#4e466c", "#2f2c4a", "#171628"],
};

pub const RUINS: Palette = Palette {
    sky: ["#18162a", "#484060", "#b08c88", "#f4d8b0"],
    layers: ["#988490", "#6c6078", "#4a435c", "#2d293e", "#161420"],
};

pub const TOWN: Palette = Palette {
    sky: ["#1d1838", "#4f3560", "#c9685a", "#ffc878"],
    layers: ["#a35e66", "#7c4862", "#553254", "#35223e", "#1b1326"],
};

pub const CITADEL: Palette = Palette {
    sky: ["#1a0c1c", "#581c34", "#c8482e", "#ffb060"],
    layers: ["#b8543c", "#8c382f", "#602430", "#3a1624", "#1b0c16"],
};
