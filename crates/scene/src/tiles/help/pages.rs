//! The words of the help.

use tile_core::{ActorKind, Tile};

use super::{Entry, Page, facing_us};

/// Every entry, with the basics first.
pub const PAGES: &[Page] = &[
    Page { title: "The basics", entries: BASICS },
    Page { title: "Keys and boots", entries: ITEMS },
    Page { title: "The ground", entries: GROUND },
    Page { title: "Tricky walls", entries: WALLS },
    Page { title: "Machines", entries: MACHINES },
    Page { title: "Monsters", entries: MONSTERS },
];

const BASICS: &[Entry] = &[
    Entry {
        name: "Chip",
        text: "That's you. Collect the computer chips, pass the socket and reach the exit before \
               the time runs out.",
        tiles: &[facing_us(ActorKind::Chip)],
    },
    Entry {
        name: "Computer chip",
        text: "Collect as many as the level asks for; there may be spares. Monsters and blocks \
               can't pass over one.",
        tiles: &[Tile::COMPUTER_CHIP],
    },
    Entry {
        name: "Socket",
        text: "Bars the way until you have all the chips that you need, and then opens as you \
               walk in.",
        tiles: &[Tile::SOCKET],
    },
    Entry {
        name: "Exit",
        text: "Step in to win the level. A block can be pushed onto it in MS, but not in Lynx.",
        tiles: &[Tile::EXIT],
    },
    Entry {
        name: "Hint",
        text: "Stand on it to read the level's hint. In Lynx it also stops monsters and blocks.",
        tiles: &[Tile::HINT],
    },
    Entry {
        name: "Floor",
        text: "Anything can cross it, though not all that looks like floor is.",
        tiles: &[Tile::FLOOR],
    },
    Entry { name: "Wall", text: "Nothing gets through.", tiles: &[Tile::WALL] },
    Entry {
        name: "Block",
        text: "Push one at a time. It turns water into dirt and sets off bombs, may have \
               something hidden under it, and crushes you if it slides into you.",
        tiles: &[Tile::BLOCK],
    },
];

const ITEMS: &[Entry] = &[
    Entry {
        name: "Keys",
        text: "Each opens one door of its own colour and shape. In Lynx, monsters and blocks wipe \
               out blue keys and can't cross yellow ones.",
        tiles: &[Tile::RED_KEY, Tile::BLUE_KEY, Tile::YELLOW_KEY],
    },
    Entry {
        name: "Green key",
        text: "Opens any number of green doors, and is never used up. In Lynx, monsters and \
               blocks can't cross it.",
        tiles: &[Tile::GREEN_KEY],
    },
    Entry {
        name: "Doors",
        text: "Walk into one with the matching key to open it for good. To all else it is a wall.",
        tiles: &[Tile::RED_DOOR, Tile::BLUE_DOOR, Tile::YELLOW_DOOR, Tile::GREEN_DOOR],
    },
    Entry { name: "Flippers", text: "Let you swim in water.", tiles: &[Tile::FLIPPERS] },
    Entry { name: "Fire boots", text: "Let you walk through fire.", tiles: &[Tile::FIRE_BOOTS] },
    Entry {
        name: "Ice skates",
        text: "Let you walk on ice without sliding.",
        tiles: &[Tile::SKATES],
    },
    Entry {
        name: "Suction boots",
        text: "Let you walk on force floors without being carried along.",
        tiles: &[Tile::SUCTION_BOOTS],
    },
    Entry {
        name: "Thief",
        text: "Takes all your boots as you pass, and leaves your keys. Monsters and blocks can't \
               get by.",
        tiles: &[Tile::THIEF],
    },
];

const GROUND: &[Entry] = &[
    Entry {
        name: "Water",
        text: "Drowns you unless you have flippers, and every monster but the glider. A block \
               fills it in, leaving dirt.",
        tiles: &[Tile::WATER],
    },
    Entry {
        name: "Fire",
        text: "Burns you unless you have fire boots, and spares fireballs. Other monsters avoid \
               it in Lynx; in MS only bugs and walkers do, and the rest burn.",
        tiles: &[Tile::FIRE],
    },
    Entry {
        name: "Ice",
        text: "Whatever steps on it slides straight on, and bounces back from anything in the \
               way. Skates give you grip.",
        tiles: &[Tile::ICE],
    },
    Entry {
        name: "Ice corner",
        text: "Turns whatever slides into it round the bend. Its two outer sides are walls, even \
               with skates.",
        tiles: &[
            Tile::ICE_NORTH_WEST,
            Tile::ICE_NORTH_EAST,
            Tile::ICE_SOUTH_EAST,
            Tile::ICE_SOUTH_WEST,
        ],
    },
    Entry {
        name: "Force floor",
        text: "Carries everything along its arrows, unless you have suction boots. Once it has \
               carried you, you can step off to the side.",
        tiles: &[Tile::FORCE_EAST, Tile::FORCE_SOUTH, Tile::FORCE_WEST, Tile::FORCE_NORTH],
    },
    Entry {
        name: "Random force floor",
        text: "In MS it pushes any way at random, and monsters keep off it. In Lynx all of them \
               share one direction, which turns clockwise at each use.",
        tiles: &[Tile::FORCE_RANDOM],
    },
    Entry {
        name: "Dirt",
        text: "Stops monsters and blocks until you tread it down into floor.",
        tiles: &[Tile::DIRT],
    },
    Entry {
        name: "Gravel",
        text: "Monsters can't walk on it, so it is a safe place to wait. Blocks can cross it.",
        tiles: &[Tile::GRAVEL],
    },
    Entry {
        name: "Bomb",
        text: "Destroys whatever touches it, you included, and is then gone. Push a block into \
               it, or lure a monster.",
        tiles: &[Tile::BOMB],
    },
];

const WALLS: &[Entry] = &[
    Entry {
        name: "Thin wall",
        text: "Closes just the edge of the cell that it stands on. The rest is floor.",
        tiles: &[
            Tile::THIN_WALL_SOUTH,
            Tile::THIN_WALL_EAST,
            Tile::THIN_WALL_NORTH,
            Tile::THIN_WALL_WEST,
            Tile::THIN_WALL_SOUTH_EAST,
        ],
    },
    Entry {
        name: "Blue wall",
        text: "Either real or fake, and only walking into it tells which. A fake one vanishes, \
               and a real one becomes a plain wall.",
        tiles: &[Tile::REAL_BLUE_WALL, Tile::FAKE_BLUE_WALL],
    },
    Entry {
        name: "Hidden wall",
        text: "Looks like floor until you bump into it, and then shows itself.",
        tiles: &[Tile::APPEARING_WALL],
    },
    Entry {
        name: "Invisible wall",
        text: "Looks like floor for ever, but nothing gets through.",
        tiles: &[Tile::INVISIBLE_WALL],
    },
    Entry {
        name: "Pop-up wall",
        text: "Becomes a wall as you step on it, so you can cross it only once. Monsters and \
               blocks can't cross it at all.",
        tiles: &[Tile::POP_UP_WALL],
    },
    Entry {
        name: "Scenery",
        text: "Pictures of Chip's fate, or of an exit that doesn't work, which some levels use as \
               ornaments. They are walls.",
        tiles: &[Tile::BURNED_CHIP, Tile::BOMBED_CHIP, Tile::DROWNED_CHIP, Tile::EXITED_CHIP],
    },
];

const MACHINES: &[Entry] = &[
    Entry {
        name: "Green button",
        text: "Opens every closed toggle wall, and closes every open one. Monsters and blocks \
               press buttons too.",
        tiles: &[Tile::GREEN_BUTTON],
    },
    Entry {
        name: "Toggle wall",
        text: "A wall while it is closed, and floor while it is open. Any green button switches \
               it.",
        tiles: &[Tile::TOGGLE_CLOSED, Tile::TOGGLE_OPEN],
    },
    Entry {
        name: "Red button",
        text: "Makes the clone machine that it is wired to send out a copy.",
        tiles: &[Tile::RED_BUTTON],
    },
    Entry {
        name: "Clone machine",
        text: "Sends out a copy of the monster or block on it when its red button is pressed, if \
               the way is clear. Nothing can step onto it.",
        tiles: &[Tile::CLONE_MACHINE],
    },
    Entry {
        name: "Brown button",
        text: "Opens the trap that it is wired to. Leave a block on it to keep the trap open.",
        tiles: &[Tile::BROWN_BUTTON],
    },
    Entry {
        name: "Trap",
        text: "Holds whatever enters until its brown button is pressed. In MS you may then leave \
               any way; in Lynx you are thrown out the way you were going.",
        tiles: &[Tile::TRAP],
    },
    Entry { name: "Blue button", text: "Makes the tanks turn round.", tiles: &[Tile::BLUE_BUTTON] },
    Entry {
        name: "Teleport",
        text: "Sends you out of the teleport before it in reading order, still going the same \
               way. Any whose way out is blocked is skipped.",
        tiles: &[Tile::TELEPORT],
    },
];

const MONSTERS: &[Entry] = &[
    Entry {
        name: "Bug",
        text: "Follows the wall on its left, and keeps out of fire. Like every monster, it is \
               deadly to touch.",
        tiles: &[facing_us(ActorKind::Bug)],
    },
    Entry {
        name: "Paramecium",
        text: "Follows the wall on its right.",
        tiles: &[facing_us(ActorKind::Paramecium)],
    },
    Entry {
        name: "Fireball",
        text: "Flies straight on, and turns right when it is blocked. Fire does it no harm.",
        tiles: &[facing_us(ActorKind::Fireball)],
    },
    Entry {
        name: "Glider",
        text: "Flies straight on, and turns left when it is blocked. It can cross water.",
        tiles: &[facing_us(ActorKind::Glider)],
    },
    Entry {
        name: "Ball",
        text: "Bounces back and forth along one line.",
        tiles: &[facing_us(ActorKind::Ball)],
    },
    Entry {
        name: "Tank",
        text: "Drives straight on until it is blocked, and waits there. A blue button turns it \
               round.",
        tiles: &[facing_us(ActorKind::Tank)],
    },
    Entry {
        name: "Walker",
        text: "Walks straight on, and picks a new way at random when it is blocked. It keeps out \
               of fire.",
        tiles: &[facing_us(ActorKind::Walker)],
    },
    Entry {
        name: "Teeth",
        text: "Chases you at half your speed, heedless of danger. It never goes round an \
               obstacle, so it is easily stuck or lured.",
        tiles: &[facing_us(ActorKind::Teeth)],
    },
    Entry {
        name: "Blob",
        text: "Wanders at random at half your speed. In MS it steps and rests by turns, and in \
               Lynx it oozes along slowly.",
        tiles: &[facing_us(ActorKind::Blob)],
    },
];
