# Sourced by the scripts that drive the real client under Xvfb, by keys, clicks and its narration.
# shellcheck shell=bash

source scripts/setup.sh

work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; rm -rf "$work"' EXIT

# Builds the client, unless CLIENT names one, and opens a display of WIDTHxHEIGHT.
open_display() {
    display_size=$1
    need_to_test
    install_missing
    if [[ -z ${CLIENT-} ]]; then
        require_rust
        announce_first_build
        cargo build --locked --package game-bevy
        CLIENT=$(target_dir)/debug/chicken-and-chips
    fi
    Xvfb -displayfd 1 -nolisten tcp -screen 0 "$1x24" >"$work/display" &
    until [[ -s $work/display ]]; do sleep 0.05; done
    DISPLAY=:$(<"$work/display")
    export DISPLAY XDG_RUNTIME_DIR=$work WGPU_ADAPTER_NAME=llvmpipe WINIT_X11_SCALE_FACTOR=1
    unset WAYLAND_DISPLAY
}

# start ARGS...: starts the client to fill the display, with a home of its own and no sound.
start() {
    : >"$work/said"
    (cd "$work" && HOME=$work TWORLDDIR=$work ALSA_CONFIG_PATH=/dev/null \
        exec "$CLIENT" --narrate --data-dir saves "$@" >>said 2>>errors) &
    game=$!
    wait_for screen '^[^S]\|^S[^t]'
    window=$(xdotool search --sync --onlyvisible --name 'Chicken & Chips')
    xdotool windowfocus --sync "$window"
    [[ $display_size == 1280x720 ]] || xdotool windowsize --sync "$window" "${display_size%x*}" "${display_size#*x}" sleep 2
}

stop() {
    kill "$game"
    wait "$game" || true
}

# The last thing said on a topic.
said() { sed -n "s/^$1 //p" "$work/said" | tail -1; }

# wait_for TOPIC PATTERN
wait_for() {
    local deadline=$((SECONDS + 60))
    until said "$1" | grep -q -- "$2"; do
        if ((SECONDS > deadline)) || ! kill -0 "$game" 2>/dev/null; then
            say "$1 never came to $2, but to: $(said "$1")" "$(said dialog)" "$(grep -av ^ALSA "$work/errors" | tail -5)"
            exit 1
        fi
        sleep 0.1
    done
}

# click TOPIC NAME: a button of the `menu`, or one of the `controls`.
click() {
    wait_for "$1" "\(^\| \)$2=[1-9]"
    local place clicks
    clicks=$(said clicks)
    place=$(said "$1" | tr ' ' '\n' | sed -n "s/^$2=//p" | head -1)
    xdotool mousemove "${place%,*}" "${place#*,}" sleep 0.3 click 1
    wait_for clicks "^$((clicks + 1))$"
    sleep 0.3
}

press() { xdotool key --delay 300 "$@"; }

# The campaign's first group without its lock, as farm.txt.
unlocked_group() { sed '/^lock /d' crates/builtin-levels/levels/chickens/pineapple-farm.txt >"$work/farm.txt"; }
