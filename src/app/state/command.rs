//! Everything that can have a key or a button.

use serde::{Deserialize, Serialize};

use super::navigation::Screen;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Navigation,
    Editing,
    Editor,
    Search,
}

macro_rules! commands {
    ($($group:ident { $($id:ident $label:literal $key:literal,)* })*) => {
        /// Settings store the id. Release 0.1 stored the label, so one that is reworded needs its old alias too.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "camelCase")]
        pub enum Command {
            $($(#[serde(alias = $label)] $id,)*)*
        }

        impl Command {
            pub fn label(self) -> &'static str {
                match self {
                    $($(Command::$id => $label,)*)*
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
        Start "Start" "Home",
        SkipBack "Skip back" "Ctrl+ArrowLeft",
        BackTen "Ten moves earlier" "Shift+ArrowLeft",
        Back "Back" "ArrowLeft",
        Forward "Forward" "ArrowRight",
        ForwardTen "Ten moves later" "Shift+ArrowRight",
        SkipForward "Skip forward" "Ctrl+ArrowRight",
        End "End" "End",
        PreviousVariation "Previous variation" "PageUp",
        NextVariation "Next variation" "PageDown",
        PreviousSibling "Previous sibling" "ArrowUp",
        NextSibling "Next sibling" "ArrowDown",
        StartOfVariation "Beginning of this variation" "Shift+Home",
        EndOfVariation "End of this variation" "Shift+End",
        EndOfPreviousVariation "End of the variation before" "Shift+PageUp",
        EndOfNextVariation "End of the variation after" "Shift+PageDown",
        GoToMove "Go to move number" "G",
        FindMove "Go to the move on a point" "F",
        Remember "Remember this node" "M",
        Recall "Return to the remembered node" "R",
        Autoplay "Autoplay" "A",
    }
    Editing {
        Undo "Undo" "Ctrl+Z",
        Redo "Redo" "Ctrl+Shift+Z",
        Pass "Pass" "P",
        OtherColor "Let the other colour play" "T",
        DeleteNode "Delete this node" "Delete",
        DeleteVariation "Delete this variation" "Shift+Delete",
        Promote "Make this the main line" "Shift+M",
        CutBranch "Cut branch" "Shift+X",
        CopyBranch "Copy branch" "Shift+C",
        PasteBranch "Paste branch" "Shift+V",
        Mirror "Mirror left and right" "",
        Flip "Mirror top and bottom" "",
        Rotate "Rotate clockwise" "",
        SwapColors "Swap colours" "",
    }
    Editor {
        EditGame "Edit game" "E",
        PreviousHit "Previous hit" "[",
        NextHit "Next hit" "]",
        PreviousGame "Previous game" "{",
        NextGame "Next game" "}",
        Save "Save" "Ctrl+S",
        Diagram "Diagram" "D",
        ViewOnly "View only" "V",
        SearchPosition "Search this position" "S",
        ReturnToSearch "Return to search" "Escape",
    }
    Search {
        PlayInTurn "Play in turn" "1",
        BlackStones "Black stones" "2",
        WhiteStones "White stones" "3",
        Erase "Erase" "4",
        Anything "Anything" "5",
        BlackOrEmpty "Black or empty" "6",
        WhiteOrEmpty "White or empty" "7",
        ChooseArea "Choose a rectangle" "8",
        LookAround "Search around a point" "9",
        WholeBoard "Whole board" "W",
        ChangeTurn "Change whose turn it is" "P",
        UndoSearch "Undo last change" "Ctrl+Z",
        RedoSearch "Redo last change" "Ctrl+Shift+Z",
        ClearBoard "Clear the board" "C",
        ResetSearch "Reset pattern and filters" "Shift+C",
        SearchNow "Search now" "S",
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
