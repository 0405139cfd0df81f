//! Telling when two patterns are the same one turned.

use crate::go::{Point, Symmetry};
use crate::search::{Cell, Query, Step};

/// A pattern and a move in it, turned to a form that all its orientations share. Only the cells are
/// kept of the query, and its size and `fixed_color`.
pub fn canonical(query: &Query, step: Option<Step>) -> (Query, Option<Step>) {
    let Ok((rect, cells)) = query.cells() else { return (query.clone(), step) };
    let size = query.size;
    let filled: Vec<(Point, Cell)> = rect.points().zip(cells).filter(|&(_, cell)| cell != Cell::Empty).collect();
    let swaps = [false, true].into_iter().take(if query.fixed_color { 1 } else { 2 });
    let forms =
        swaps.flat_map(|swap| Symmetry::all(size).map(move |symmetry| (symmetry, swap))).map(|(symmetry, swap)| {
            // Players expect a corner, and the first black stone, in the upper right.
            let place = |point: Point| (size.width() - point.x, point.y);
            let turned = symmetry.apply_to_rect(rect, size);
            let mut cells: Vec<_> = filled
                .iter()
                .map(|&(point, cell)| (cell.swapped_if(swap) as u8, place(symmetry.apply(point, size))))
                .collect();
            cells.sort_unstable();
            let step = step.map(|step| (step.color.swapped_if(swap), place(symmetry.apply(step.point, size))));
            ((place(turned.max), turned.min), step.map(|step| step.0), cells, step, symmetry, swap)
        });
    let Some((.., symmetry, swap)) = forms.min() else { return (query.clone(), step) };
    let turned: foldhash::HashMap<_, _> =
        filled.iter().map(|&(point, cell)| (symmetry.apply(point, size), cell.swapped_if(swap))).collect();
    let cells = Query::from_cells(size, symmetry.apply_to_rect(rect, size), |point| {
        turned.get(&point).copied().unwrap_or_default()
    });
    let step = step.map(|step| Step { color: step.color.swapped_if(swap), point: symmetry.apply(step.point, size) });
    (Query { fixed_color: query.fixed_color, ..cells }, step)
}
