//! Everything that can have a key or a button.

use serde::{Deserialize, Serialize};

use super::navigation::Screen;
use crate::app::words::t;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Navigation,
    Editing,
    Editor,
    Search,
}

macro_rules! commands {
    ($($group:ident { $($id:ident($label:literal) $alias:literal $key:literal,)* })*) => {
        /// Settings store the id. Release 0.1 stored the English label, which is the alias.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Command {
            $($(#[serde(alias = $alias)] $id,)*)*
        }

        impl Command {
            pub fn label(self) -> &'static str {
                match self {
                    $($(Command::$id => t!($label),)*)*
                }
            }

            pub(super) fn usual_key(self) -> &'static str {
                match self {
                    $($(Command::$id => $key,)*)*
                }
            }
        }

        impl Group {
            pub fn commands(self) -> &'static [Command] {
                match self {
                    $(Group::$group => &[$(Command::$id),*],)*
                }
            }
        }
    };
}

commands! {
    Navigation {
        Start("do-start") "Start" "Home",
        SkipBack("do-skip-back") "Skip back" "Ctrl+ArrowLeft",
        BackTen("do-ten-moves-earlier") "Ten moves earlier" "Shift+ArrowLeft",
        Back("do-back") "Back" "ArrowLeft",
        Forward("do-forward") "Forward" "ArrowRight",
        ForwardTen("do-ten-moves-later") "Ten moves later" "Shift+ArrowRight",
        SkipForward("do-skip-forward") "Skip forward" "Ctrl+ArrowRight",
        End("do-end") "End" "End",
        PreviousVariation("do-previous-variation") "Previous variation" "PageUp",
        NextVariation("do-next-variation") "Next variation" "PageDown",
        PreviousSibling("do-previous-sibling") "Previous sibling" "ArrowUp",
        NextSibling("do-next-sibling") "Next sibling" "ArrowDown",
        StartOfVariation("do-beginning-of-this-variation") "Beginning of this variation" "Shift+Home",
        EndOfVariation("do-end-of-this-variation") "End of this variation" "Shift+End",
        EndOfPreviousVariation("do-end-variation-before") "End of the variation before" "Shift+PageUp",
        EndOfNextVariation("do-end-variation-after") "End of the variation after" "Shift+PageDown",
        GoToMove("do-go-to-move-number") "Go to move number" "G",
        FindMove("do-go-move-on-point") "Go to the move on a point" "F",
        Remember("do-remember-this-node") "Remember this node" "M",
        Recall("do-return-remembered-node") "Return to the remembered node" "R",
        Autoplay("do-autoplay") "Autoplay" "A",
    }
    Editing {
        Undo("do-undo") "Undo" "Ctrl+Z",
        Redo("do-redo") "Redo" "Ctrl+Shift+Z",
        Pass("do-pass") "Pass" "P",
        OtherColor("do-let-other-colour-play") "Let the other colour play" "T",
        DeleteNode("do-delete-this-node") "Delete this node" "Delete",
        DeleteVariation("do-delete-this-variation") "Delete this variation" "Shift+Delete",
        Promote("do-make-main-line") "Make this the main line" "Shift+M",
        CutBranch("do-cut-branch") "Cut branch" "Shift+X",
        CopyBranch("do-copy-branch") "Copy branch" "Shift+C",
        PasteBranch("do-paste-branch") "Paste branch" "Shift+V",
        Mirror("do-mirror-left-and-right") "Mirror left and right" "",
        Flip("do-mirror-top-and-bottom") "Mirror top and bottom" "",
        Rotate("do-rotate-clockwise") "Rotate clockwise" "",
        SwapColors("do-swap-colours") "Swap colours" "",
    }
    Editor {
        EditGame("do-edit-game") "Edit game" "E",
        PreviousHit("do-previous-hit") "Previous hit" "[",
        NextHit("do-next-hit") "Next hit" "]",
        PreviousGame("do-previous-game") "Previous game" "{",
        NextGame("do-next-game") "Next game" "}",
        Save("do-save") "Save" "Ctrl+S",
        Diagram("do-diagram") "Diagram" "D",
        ViewOnly("do-view-only") "View only" "V",
        SearchPosition("do-search-this-position") "Search this position" "S",
        ReturnToSearch("do-return-to-search") "Return to search" "Escape",
    }
    Search {
        PlayInTurn("do-play-in-turn") "Play in turn" "1",
        BlackStones("do-black-stones") "Black stones" "2",
        WhiteStones("do-white-stones") "White stones" "3",
        Erase("do-erase") "Erase" "4",
        Anything("do-anything") "Anything" "5",
        BlackOrEmpty("do-black-or-empty") "Black or empty" "6",
        WhiteOrEmpty("do-white-or-empty") "White or empty" "7",
        ChooseArea("do-choose-a-rectangle") "Choose a rectangle" "8",
        LookAround("do-search-around-a-point") "Search around a point" "9",
        WholeBoard("do-whole-board") "Whole board" "W",
        ChangeTurn("do-change-whose-turn") "Change whose turn it is" "P",
        UndoSearch("do-undo-last-change") "Undo last change" "Ctrl+Z",
        RedoSearch("do-redo-last-change") "Redo last change" "Ctrl+Shift+Z",
        ClearBoard("do-clear-the-board") "Clear the board" "C",
        ResetSearch("do-reset-pattern-and-filters") "Reset pattern and filters" "Shift+C",
        SearchNow("do-search-now") "Search now" "S",
    }
}

impl Command {
    pub fn on(screen: Screen) -> impl Iterator<Item = Command> {
        let groups: &[Group] = match screen {
            Screen::Search => &[Group::Search],
            Screen::Editor => &[Group::Navigation, Group::Editing, Group::Editor],
            _ => &[],
        };
        groups.iter().flat_map(|group| group.commands()).copied()
    }
}
