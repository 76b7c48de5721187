use testkit::scenario::at;
use tile_core::{
    Command,
    Direction::{self, East, North, South, West},
    Input::{self, Clear, Keep},
    Ruleset::{self, Lynx, Ms},
};
use tile_play::Keyboard;

fn holding(ruleset: Ruleset, keys: &[Direction]) -> Keyboard {
    let mut keyboard = Keyboard::new(ruleset);
    for &key in keys {
        keyboard.press(key);
    }
    keyboard
}

fn samples<const N: usize>(keyboard: &mut Keyboard) -> [Input; N] {
    [(); N].map(|()| keyboard.sample())
}

#[test]
fn f9_1_a_tap_counts_once_and_the_last_in_precedence_wins() {
    for ruleset in Ruleset::ALL {
        let mut keyboard = holding(ruleset, &[East, North]);
        keyboard.release(East);
        keyboard.release(North);
        assert!(keyboard.has_news());
        assert_eq!(samples(&mut keyboard), [East.into(), Clear]);
        assert!(!keyboard.has_news());
    }
}

#[test]
fn f9_1_a_held_key_hides_a_tap() {
    let mut keyboard = holding(Lynx, &[South, East]);
    keyboard.release(East);
    assert_eq!(samples(&mut keyboard), [South.into(); 2]);
}

#[test]
fn f9_2_lynx_keys_make_diagonals_and_up_and_left_beat_their_opposites() {
    assert_eq!(holding(Lynx, &[East, South]).sample(), (South | East).into());
    assert_eq!(holding(Lynx, &[South, North]).sample(), North.into());
    assert_eq!(holding(Lynx, &Direction::ALL).sample(), (North | West).into());
}

#[test]
fn f9_3_an_ms_key_is_silent_for_two_samples_and_never_diagonal() {
    let mut keyboard = holding(Ms, &[East, North]);
    assert_eq!(samples(&mut keyboard), [North.into(), Keep, Keep, North.into(), North.into()]);
    keyboard.press(North);
    assert_eq!(keyboard.sample(), North.into(), "the system's repeat restarted the delay");
    keyboard.release(North);
    keyboard.release(East);
    assert_eq!(keyboard.sample(), Clear);
}

#[test]
fn f9_4_a_click_waits_for_the_keys_and_then_stays_pending_for_three_samples() {
    let mut keyboard = holding(Ms, &[East]);
    keyboard.release(East);
    keyboard.click(at(3, 4));
    let click = Command::Click(at(3, 4)).into();
    assert_eq!(samples(&mut keyboard), [East.into(), click, Keep, Keep, Keep, Clear]);
}

#[test]
fn overdue_ticks_see_held_keys_but_not_fresh_presses() {
    let mut keyboard = holding(Lynx, &[East]);
    assert_eq!([keyboard.sample_overdue(), keyboard.sample()], [Clear, East.into()]);
    keyboard.press(North);
    assert_eq!(
        [keyboard.sample_overdue(), keyboard.sample()],
        [East.into(), (North | East).into()]
    );
}
