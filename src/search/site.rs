//! Where a pattern occurred. A pattern that adds cells to it can occur nowhere else, and so needs no sieve.

use super::Plan;
use super::scan::Counted;
use crate::go::{Point, Symmetry};
use crate::index::{Mask, ShardView};

/// One way in which a pattern lay on a game's main line. A symmetric pattern has several for each hit.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub row: u16,
    /// Where the pattern's centre lay.
    pub at: Point,
    /// From the pattern to the game.
    pub symmetry: Symmetry,
    pub swapped: bool,
    /// Where the changes before the match end in the row.
    pub end: u32,
    pub move_number: u32,
    /// Its place among a plan's orientations, which is the same for all patterns on one board.
    pub(super) orientation: u8,
}

impl Plan {
    pub fn sites(&mut self, shard: &ShardView, mask: &Mask, centre: Point) -> Vec<Site> {
        let mut hits = Vec::new();
        self.all_hits(shard, mask, &mut |hit| hits.push(hit));
        let mut sites = Vec::with_capacity(hits.len());
        for Counted { row, rect, end, move_number, orientation: first, .. } in hits {
            for (orientation, alike) in
                (0..).zip(&self.placements.orientations).filter(|(_, one)| one.first_alike == first)
            {
                let at = alike.place_of(&self.pattern, centre, rect);
                let (symmetry, swapped) = (alike.symmetry, alike.swapped);
                sites.push(Site { row: row as u16, at, symmetry, swapped, end, move_number, orientation });
            }
        }
        // In the order of the games, so that the first few do not depend on where one shard ends and the next begins.
        sites.sort_by_cached_key(|site| site.row);
        sites
    }

    /// The site of a narrower pattern as one of this, if this occurred there too.
    pub fn site_at(&self, shard: &ShardView, mask: &Mask, centre: Point, site: Site) -> Option<Site> {
        self.hit_at(shard, mask, centre, site).map(|hit| Site { end: hit.end, move_number: hit.move_number, ..site })
    }

    /// Whether a search would look at that site. It looks at only one of those that are alike.
    pub(super) fn looks_at(&self, site: Site) -> bool {
        self.placements
            .orientations
            .get(usize::from(site.orientation))
            .is_some_and(|one| one.first_alike == site.orientation)
    }

    /// A point of the pattern, and then the others that the pattern's own symmetry makes alike.
    pub fn equivalents(&self, point: Point) -> Vec<Point> {
        let mut alike = vec![point];
        for other in self.placements.equivalents(&self.pattern).map(|cells| self.pattern.rect.point_at(cells.at(point)))
        {
            if !alike.contains(&other) {
                alike.push(other);
            }
        }
        alike
    }
}
