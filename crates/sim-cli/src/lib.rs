//! ccsim, the headless tool of Chicken & Chips.
