# Sourced by the other scripts, from the root of the checkout: finds what is missing and installs it.
# shellcheck shell=bash

say() { printf '%s\n' "$*" >&2; }

has_command() { command -v "$1" >/dev/null 2>&1; }

has_headers() { has_command pkg-config && pkg-config --exists "$1"; }

has_library() {
    local libraries
    # Without ldconfig there is no telling, and the client will say what it lacks.
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null) || return 0
    [[ $libraries == *"$1"* ]]
}

has_file() { compgen -G "$1" >/dev/null; }

has_vulkan_driver() { has_file '/usr/share/vulkan/icd.d/*.json' || has_file '/etc/vulkan/icd.d/*.json'; }

has_tworld() { has_command tworld || has_command /usr/games/tworld; }

missing=()

# need PACKAGE CHECK...: notes the Debian package as missing unless the check passes.
need() {
    local package=$1
    shift
    "$@" || missing+=("$package")
}

need_to_play() {
    need build-essential has_command cc
    [[ $(uname) == Linux ]] || return 0
    need pkg-config has_command pkg-config
    need libasound2-dev has_headers alsa
    need libudev-dev has_headers libudev
    need libwayland-dev has_headers wayland-client
    need libx11-6 has_library libX11.so.6
    need libx11-xcb1 has_library libX11-xcb.so.1
    need libxcursor1 has_library libXcursor.so.1
    need libxi6 has_library libXi.so.6
    need libxkbcommon-x11-0 has_library libxkbcommon-x11.so.0
    need libvulkan1 has_library libvulkan.so.1
    need mesa-vulkan-drivers has_vulkan_driver
}

need_to_test() {
    need_to_play
    need g++ has_command c++
    need xvfb has_command Xvfb
    need xdotool has_command xdotool
    need imagemagick has_command import
    need tworld has_tworld
    # Xvfb has no GPU, so the test needs Mesa's software driver whatever else there is.
    need mesa-vulkan-drivers has_file '/usr/share/vulkan/icd.d/lvp_icd*.json'
}

install_missing() {
    ((${#missing[@]})) || return 0
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    if ! has_command apt-get || { ((EUID != 0)) && ! has_command sudo; }; then
        say "Please install these packages (by their Debian names) and try again: ${missing[*]}"
        exit 2
    fi
    say "Installing: ${missing[*]}"
    # One unreachable source fails the update, but need not stop the install.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

require_rust() {
    has_command cargo || PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
    if ! has_command cargo; then
        say "Please install Rust 1.95 or later, with rustup, and try again."
        exit 2
    fi
}

# The folder that cargo builds in, as an absolute path.
target_dir() {
    cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/'
}

announce_first_build() {
    has_file "$(target_dir)/debug/deps/libbevy-*.rlib" ||
        say "The first build compiles Bevy: 15 to 20 minutes on two cores. Later ones take seconds."
}
