//! Carrying out commands, from keys and from buttons.

use chickens_edit::{Document, Family, Kind, Sheet, Tool};
use chickens_sim::{Direction, Group, Level, PipeColour, Unplayable};
use egui::{Context, Event, Key, Response, Ui};

use crate::{
    Request, Studio,
    command::Command,
    dialogs::Dialog,
    files::Intent,
    inspector::Tab,
    widgets::{self, explained},
};

pub(crate) const ARROWS: [(Key, Direction); 4] = [
    (Key::ArrowUp, Direction::North),
    (Key::ArrowRight, Direction::East),
    (Key::ArrowDown, Direction::South),
    (Key::ArrowLeft, Direction::West),
];

impl Studio {
    pub(crate) fn take_keys(&mut self, context: &Context) {
        let is_typing = context.text_edit_focused();
        for event in context.input(|input| input.events.clone()) {
            match event {
                Event::Key { key, pressed: true, modifiers, .. } if self.dialog.is_none() => {
                    let command = Command::of_key(key, modifiers);
                    match command.filter(|command| !is_typing || command.works_while_typing()) {
                        Some(Command::Scatter) => self.is_scattering = true,
                        Some(command) => self.run(command, context),
                        None if is_typing || self.was_typing() => {}
                        None if key == Key::Escape => self.escape(),
                        None => self.nudge(key),
                    }
                }
                _ => {}
            }
        }
        let scatter = Command::Scatter.offer().shortcut.logical_key;
        // Only a plain press starts it, so that the S of Ctrl+S never does.
        self.is_scattering |=
            self.editor.is_scattering() && context.input(|it| it.key_down(scatter));
        for file in context.input(|input| input.raw.dropped_files.clone()) {
            self.open(file.path());
        }
    }

    fn escape(&mut self) {
        if !self.editor.back_out() {
            self.say(format!("{} leaves for the main menu.", Command::Leave.keys()));
        }
    }

    /// Whether the arrow keys move the selection, and not the view.
    pub(crate) fn arrows_nudge(&self) -> bool {
        self.editor.tool() == Tool::Select && !self.editor.selection().is_empty()
    }

    fn nudge(&mut self, key: Key) {
        if let Some((_, way)) = ARROWS.into_iter().find(|&(it, _)| it == key && self.arrows_nudge())
        {
            self.editor.nudge(way);
        }
    }

    pub(crate) fn can(&self, command: Command) -> bool {
        let (document, has_selection) =
            (self.editor.document(), !self.editor.selection().is_empty());
        let tool = self.editor.tool();
        match command {
            Command::Undo => document.undo_name().is_some(),
            Command::Redo => document.redo_name().is_some(),
            Command::Cut | Command::Copy | Command::Delete => has_selection,
            Command::KeepClip => has_selection || tool == Tool::Stamp,
            Command::Transform(_) => has_selection || matches!(tool, Tool::Block | Tool::Stamp),
            Command::Favourite => self.block_on_show().is_some(),
            Command::DeleteLevel => document.sheets().len() > 1,
            Command::MoveEarlier | Command::PreviousLevel => document.current() > 0,
            Command::MoveLater | Command::NextLevel => {
                document.current() + 1 < document.sheets().len()
            }
            _ => true,
        }
    }

    /// Shows `control` as the way to ask for `command`, and carries that out on a click.
    pub(crate) fn control(
        &mut self,
        ui: &mut Ui,
        command: Command,
        control: impl FnOnce(&mut Ui) -> Response,
    ) -> Response {
        let offer = command.offer();
        let response = ui.add_enabled(self.can(command), control);
        let response = explained(response, offer.name, &command.keys(), offer.tip);
        if response.clicked() {
            self.run(command, ui.ctx());
        }
        response
    }

    /// A row of buttons that show only their commands' icons.
    pub(crate) fn icon_buttons(&mut self, ui: &mut Ui, side: f32, commands: &[Command]) {
        for &command in commands {
            let is_chosen = command == Command::Take(self.editor.tool());
            if let Some(icon) = command.offer().icon {
                self.control(ui, command, |ui| widgets::icon_button(ui, icon, side, is_chosen));
            }
        }
    }

    pub(crate) fn labelled_button(&mut self, ui: &mut Ui, command: Command) {
        let offer = command.offer();
        self.control(ui, command, |ui| widgets::button(ui, offer.icon, offer.name, false));
    }

    pub(crate) fn run(&mut self, command: Command, context: &Context) {
        let current = self.editor.document().current();
        match command {
            Command::New => self.intend(Intent::New),
            Command::Open => self.intend(Intent::Choose),
            Command::Leave => self.intend(Intent::Leave),
            Command::Save => self.save(None),
            Command::SaveAs => self.ask_where_to_save(None),
            Command::Lock => self.dialog = Some(Dialog::lock()),
            Command::Share => self.share(),
            Command::Import => self.dialog = Some(Dialog::import()),
            Command::Help => self.dialog = Some(Dialog::help()),

            Command::Undo => match self.editor.undo() {
                Some(step) => self.say(format!("Undone: {step}")),
                None => self.warn("There is nothing to undo."),
            },
            Command::Redo => match self.editor.redo() {
                Some(step) => self.say(format!("Redone: {step}")),
                None => self.warn("There is nothing to redo."),
            },
            Command::Cut | Command::Copy => self.copy(command == Command::Cut, context),
            Command::Paste => self.requests.push(Request::Paste),
            Command::Delete => self.editor.delete(),
            Command::SelectAll => self.editor.select_all(),
            Command::Transform(transform) => self.editor.transform(transform),
            Command::Shuffle => self.editor.shuffle_layers(),
            Command::KeepClip => self.ask_to_keep_clip(),
            Command::Favourite => {
                if let Some(block) = self.block_on_show() {
                    self.prefer(|preferences| preferences.toggle_favourite(&block));
                }
            }

            Command::Take(tool) => self.editor.set_tool(tool),
            // It goes on for as long as it is held, which its key and its button see to.
            Command::Scatter => {}
            Command::Family(family) => self.choose_next_of(Family::ALL[family]),
            Command::Recent(n) => self.choose(self.preferences.recent_blocks.get(n).cloned()),
            Command::Favoured(n) => self.choose(self.preferences.favourites.get(n).cloned()),
            Command::NextColour => self.shift_colour(1),
            Command::PreviousColour => self.shift_colour(PipeColour::COUNT - 1),

            Command::AddLevel => _ = self.editor.edit("Add level", Document::add_level),
            Command::CopyLevel => _ = self.editor.edit("Copy level", Document::copy_level),
            Command::DeleteLevel => _ = self.editor.edit("Delete level", Document::delete_level),
            Command::MoveEarlier => self.move_level(current.saturating_sub(1)),
            Command::MoveLater => self.move_level(current + 1),
            Command::PreviousLevel => self.turn_to(current.saturating_sub(1)),
            Command::NextLevel => self.turn_to(current + 1),
            Command::ThinkUpName => self.think_up_name(),
            Command::Test => self.try_out(Level::new),
            Command::Debug => self.try_out(Level::debug),
            Command::Scan => self.scan(),

            Command::ZoomIn => self.board.zoom(1.0, None),
            Command::ZoomOut => self.board.zoom(-1.0, None),
            Command::ZoomToFit => self.board.zoom(-100.0, None),
            Command::Show(tab) => self.inspector.tab = tab,
        }
    }

    pub(crate) fn choose(&mut self, block: Option<chickens_sim::Block>) {
        if let Some(block) = block {
            self.editor.choose(block);
            self.inspector.tab = Tab::Block;
        }
    }

    fn choose_next_of(&mut self, Family { kinds, .. }: Family) {
        let in_hand = (self.editor.tool() == Tool::Block).then(|| Kind::of(self.editor.brush()));
        let next = kinds.iter().position(|&kind| Some(kind) == in_hand).map_or(0, |n| n + 1);
        self.choose(Some(self.editor.variant(kinds[next % kinds.len()])));
    }

    fn shift_colour(&mut self, by: u8) {
        let number = (self.editor.colour().number() + by) % PipeColour::COUNT;
        self.editor.set_colour(PipeColour::new(number).unwrap_or_default());
    }

    pub(crate) fn turn_to(&mut self, level: usize) {
        self.editor.with_document(|document| {
            document.end();
            document.turn_to(level);
        });
    }

    pub(crate) fn move_level(&mut self, to: usize) {
        self.editor.edit("Move level", |document| {
            document.move_level(to);
            Ok(())
        });
    }

    fn think_up_name(&mut self) {
        let mut taken = Group::default();
        taken.levels = self.editor.document().sheets().iter().map(Sheet::settings).collect();
        let name = chickens_share::surreal_name(self.editor.fresh_seed(), &taken);
        self.say(format!(
            "This level is now \"{}\", with the password {}.",
            name.title, name.password
        ));
        self.editor.edit("Think up a title", |document| {
            let mut settings = document.sheet().settings();
            (settings.title, settings.password) = (name.title, name.password);
            document.set_settings(&settings);
            Ok(())
        });
    }

    fn try_out(&mut self, check: fn(chickens_sim::Draft) -> Result<Level, Unplayable>) {
        self.editor.with_document(Document::end);
        match check(self.editor.document().sheet().draft().clone()) {
            Ok(level) => {
                self.remark = None;
                self.autosave_now();
                self.requests.push(Request::Run(level));
            }
            Err(unplayable) => {
                let faults = unplayable.faults();
                self.board.flash(faults.iter().filter_map(|fault| fault.at).collect());
                let can_debug = faults.iter().all(|fault| fault.kind.is_unfinished());
                let debug = if can_debug { " Debug (F6) runs it as it is." } else { "" };
                self.warn(format!("The level is not finished: see what is left to do.{debug}"));
            }
        }
    }

    fn scan(&mut self) {
        self.inspector.tab = Tab::Group;
        self.editor
            .with_document(|it| (0..it.sheets().len()).for_each(|level| it.try_proof(level)));
        let sheets = self.editor.document().sheets();
        let unfinished = (1..).zip(sheets).filter(|(_, sheet)| !sheet.is_complete());
        let numbers: Vec<_> =
            unfinished.map(|(number, _): (usize, _)| number.to_string()).collect();
        match numbers.len() {
            0 => self.say("Every level is finished."),
            1 => self.warn(format!("Level {} is unfinished.", numbers[0])),
            count => self.warn(format!("{count} levels are unfinished: {}.", numbers.join(", "))),
        }
    }

    /// Shows the blocks that keep the group from having so few players.
    pub(crate) fn flash_players(&mut self, players: u8, level: usize) {
        self.turn_to(level);
        let survey = self.editor.document().sheet().survey();
        self.board.flash(survey.beyond(players).map(|(pos, _)| pos).collect());
    }
}
