//! Where each node of a tree is drawn: moves run to the right, and variations hang below.

use std::ops::Range;

use crate::record::{Game, Node, NodeId};

/// Where one node is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GraphNode {
    /// Its node in the game.
    pub id: NodeId,
    /// Its distance from the root.
    pub column: u32,
    /// 0 for the main line, and more for each variation below.
    pub row: u32,
    /// The row of its parent, which lies one column to the left.
    pub parent_row: u32,
}

/// The layout of a whole tree. Making it takes time in proportion to the nodes, and looking at a part only to that part.
#[derive(Clone, Debug, Default)]
pub struct Graph {
    /// Each column's nodes from top to bottom.
    columns: Vec<Vec<GraphNode>>,
    /// Column and row by node id.
    places: Vec<Option<(u32, u32)>>,
}

impl Graph {
    /// Lays a tree out, each variation as high as it fits.
    pub fn new(game: &Game) -> Graph {
        let mut graph = Graph::default();
        // Lines still to place: the first node, its column and its parent's row.
        let mut pending = vec![(game.root(), 0usize, 0u32)];
        while let Some((first, start, mut parent_row)) = pending.pop() {
            pending.extend(first.next_sibling().map(|sibling| (sibling, start, parent_row)));
            let end = start + first.onward().count();
            graph.columns.resize(graph.columns.len().max(end), Vec::new());
            // A line takes the first row that is free in all its columns.
            let row = graph.columns[start..end]
                .iter()
                .filter_map(|column| column.last())
                .map(|above| above.row + 1)
                .max()
                .unwrap_or(0)
                .max(parent_row);
            for (column, node) in (start..).zip(first.onward()) {
                graph.add(GraphNode { id: node.id(), column: column as u32, row, parent_row });
                pending.extend(node.first_child().and_then(Node::next_sibling).map(|second| (second, column + 1, row)));
                parent_row = row;
            }
        }
        graph
    }

    /// Only the line through a node, with the start of each alternative right beside the move that it replaces.
    pub fn folded(through: Node) -> Graph {
        let line: Vec<_> = through.path().into_iter().chain(through.onward().skip(1)).collect();
        let mut graph = Graph::default();
        // The alternatives at the last fork, each with its row. They run on until the next fork needs the room.
        let mut beside = Vec::<(Node, u32)>::new();
        let mut row = 0;
        for (column, node) in (0..).zip(line) {
            let fork = node.parent().filter(|parent| parent.forks());
            let parent_row = row;
            if let Some(parent) = fork {
                beside = parent.children().zip(parent_row..).collect();
                row += parent.children().take_while(|child| child.id() != node.id()).count() as u32;
            } else {
                beside = beside.into_iter().filter_map(|(other, row)| Some((other.first_child()?, row))).collect();
                beside.extend(beside.is_empty().then_some((node, row)));
            }
            for &(other, row) in &beside {
                graph.add(GraphNode { id: other.id(), column, row, parent_row: fork.map_or(row, |_| parent_row) });
            }
        }
        graph
    }

    /// It lies below all others of its column.
    fn add(&mut self, node: GraphNode) {
        let id = node.id.0 as usize;
        self.places.resize(self.places.len().max(id + 1), None);
        self.places[id] = Some((node.column, node.row));
        self.columns.resize(self.columns.len().max(node.column as usize + 1), Vec::new());
        self.columns[node.column as usize].push(node);
    }

    /// The rows that it takes.
    pub fn height(&self) -> u32 {
        self.columns.iter().filter_map(|column| column.last()).map(|lowest| lowest.row + 1).max().unwrap_or(0)
    }

    /// A node's column and row.
    pub fn place(&self, id: NodeId) -> Option<(u32, u32)> {
        *self.places.get(id.0 as usize)?
    }

    /// The nodes in these columns and rows, and in each column the next one below, whose link may pass through.
    pub fn window(&self, columns: Range<u32>, rows: Range<u32>) -> impl Iterator<Item = GraphNode> {
        self.columns.iter().take(columns.end as usize).skip(columns.start as usize).flat_map(move |column| {
            let first = column.partition_point(|node| node.row < rows.start);
            let below = column.partition_point(|node| node.row < rows.end);
            column[first..(below + 1).min(column.len())].iter().copied()
        })
    }
}
