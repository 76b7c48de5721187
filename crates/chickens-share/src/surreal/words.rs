//! The generator's vocabulary. A word that starts with a vowel must sound as if it does.

/// Each has `{thing}` or `{things}`, which the password is made from.
pub(super) const TITLES: &[&str] = &[
    "the {thing} will see you now",
    "the {odd} {thing} of {place}",
    "{person} and the {odd} {thing}",
    "{doing} the {thing}",
    "{doing} a {thing} for beginners",
    "never lend {stuff} to a {thing}",
    "a {thing} is not a {other}",
    "my other {thing} is a {other}",
    "too many {things}, not enough {stuff}",
    "{things} prefer {stuff}",
    "the {notion} of the {odd} {thing}",
    "who put {stuff} in the {thing}?",
    "{person} regrets the {thing}",
    "mostly {things}",
    "a {odd} {thing} writes home",
    "nobody mention the {thing}",
    "last {thing} to {place}",
    "concerto for {thing} and {stuff}",
    "still life with {odd} {thing}",
    "is that your {thing}, {person}?",
    "do {things} believe in {others}?",
    "eleven {odd} {things}",
    "the {thing} that knew about {stuff}",
    "{notion}, with a side of {thing}",
    "please do not alarm the {things}",
    "{things} at dawn",
    "a short history of the {odd} {thing}",
    "{person} is {doing} the {things} again",
    "one {thing} short of a {other}",
    "the {thing} formerly known as {person}",
    "may contain {things}",
    "how to tell a {thing} from a {other}",
    "{odd} {things} ate my {notion}",
    "the ministry of {odd} {things}",
    "this {thing} is now closed",
    "no {things} beyond {place}",
    "a {thing} in lieu of {stuff}",
    "we apologise for the {odd} {thing}",
    "twice round the {thing} and home for {stuff}",
    "the {other} denies all knowledge of the {thing}",
];

/// Each is one word.
#[rustfmt::skip]
pub(super) const PASSWORDS: &[&str] = &[
    "{thing}gate", "{thing}ology", "{thing}phobia", "{thing}esque", "{thing}monger", "{thing}tron",
    "{thing}shire", "{thing}fest", "{thing}wards", "{thing}proof", "{thing}hood", "{thing}opolis",
    "{thing}ocracy", "{thing}juice", "{thing}ish", "{thing}core", "{thing}craft", "{thing}zilla",
    "{thing}henge", "{thing}oclock", "mega{thing}", "anti{thing}", "were{thing}", "sir{thing}",
    "turbo{thing}", "demi{thing}", "un{thing}", "mc{thing}", "why{thing}", "not{thing}",
    "ex{thing}", "cluck{thing}", "spare{thing}", "ohno{thing}",
];

/// Each is one word, with a regular plural.
#[rustfmt::skip]
pub(super) const THINGS: &[&str] = &[
    "turnip", "walrus", "trombone", "teapot", "bishop", "wardrobe", "haddock", "accordion",
    "doorknob", "omelette", "lighthouse", "sandwich", "bagpipe", "gherkin", "tractor", "moustache",
    "aubergine", "bollard", "crumpet", "pelican", "spatula", "wheelbarrow", "kipper", "umbrella",
    "parsnip", "ostrich", "tuba", "sock", "drainpipe", "badger", "meringue", "gazebo", "lobster",
    "dumpling", "escalator", "radish", "bungalow", "newt", "kazoo", "trifle", "sprout", "anvil",
    "penguin", "colander", "hammock", "yak", "biscuit", "periscope", "wombat", "lampshade",
    "pudding", "scarecrow", "toaster", "limpet", "sausage", "pineapple", "zeppelin", "doily",
    "otter", "bathtub", "marrow", "harpsichord", "slipper", "llama", "waffle", "plunger",
    "armchair", "beetroot", "gargoyle", "mitten", "oboe", "pancake", "snorkel", "wig", "hedgehog",
    "igloo", "thimble", "weasel", "cardigan", "earwig",
];

/// What a thing may be.
#[rustfmt::skip]
pub(super) const ODD: &[&str] = &[
    "reluctant", "inflatable", "suspicious", "damp", "ceremonial", "upside-down", "apologetic",
    "haunted", "lukewarm", "invisible", "knitted", "municipal", "overdue", "smug", "clockwork",
    "bewildered", "second-hand", "forbidden", "wobbly", "emergency", "retired", "indignant",
    "portable", "imaginary", "left-handed", "nocturnal", "perpendicular", "edible", "sarcastic",
    "unlicensed", "velvet", "tearful", "load-bearing", "free-range", "hypothetical", "gullible",
    "upholstered", "feral", "punctual", "slightly singed",
];

/// What may be done to a thing.
#[rustfmt::skip]
pub(super) const DOING: &[&str] = &[
    "buttering", "ironing", "interviewing", "marinating", "serenading", "unfolding",
    "alphabetising", "hypnotising", "reversing", "polishing", "outwitting", "tickling", "inflating",
    "forgiving", "laminating", "herding", "disguising", "rewinding", "knighting", "defrosting",
    "wallpapering", "impersonating", "auditing", "milking",
];

/// What cannot be counted.
#[rustfmt::skip]
pub(super) const STUFF: &[&str] = &[
    "custard", "gravy", "marmalade", "fog", "porridge", "algebra", "soup", "lint", "jazz",
    "mustard", "gravity", "toast", "blancmange", "trigonometry", "rhubarb", "drizzle", "semolina",
    "paperwork", "treacle", "moonlight", "cheese", "static", "chutney", "opera",
];

/// What a thing may suffer from or aspire to.
#[rustfmt::skip]
pub(super) const NOTIONS: &[&str] = &[
    "revenge", "dignity", "melancholy", "inner life", "downfall", "destiny", "alibi", "pension",
    "quiet despair", "lunch hour", "ambition", "early work", "day off", "conscience", "small print",
    "gap year", "finest hour", "homework",
];

/// The neighbours.
#[rustfmt::skip]
pub(super) const PEOPLE: &[&str] = &[
    "Aunt Mildew", "Farmer Pineapple", "Daisy", "Colonel Giblet", "Doctor Wattle", "Mrs Albumen",
    "Uncle Gizzard", "Professor Yolk", "Lady Drumstick", "Inspector Bantam", "Nigel",
    "Captain Coddle", "Saint Beryl", "Gladys",
];

/// The neighbourhood.
#[rustfmt::skip]
pub(super) const PLACES: &[&str] = &[
    "Springle", "Upper Sprog", "Lower Wobbling", "Tuesday", "the airing cupboard", "Much Clucking",
    "the fourth dimension", "Nether Giblet", "platform nine", "the far side of the shed",
    "Little Dithering", "aisle twelve", "Great Moulting", "the day before yesterday",
];
