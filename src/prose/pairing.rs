//! Pairs the blocks of a text with those of its translation, even where one was split or joined.

use std::mem::discriminant;

use crate::doc::Block;

use super::plain;

/// How many blocks each side gives to a row, and what that costs.
const STEPS: [(usize, usize, f64); 7] =
    [(1, 1, 0.0), (2, 1, 1.0), (1, 2, 1.0), (3, 1, 1.8), (1, 3, 1.8), (1, 0, 2.5), (0, 1, 2.5)];
/// Longer texts are paired in order.
const MOST_BLOCKS: usize = 1500;

fn length(block: &Block) -> usize {
    match block {
        Block::Paragraph(text) | Block::Heading(_, text) => plain(text).len(),
        Block::List { items, .. } => items.iter().flatten().map(length).sum(),
        Block::Quote(blocks) => blocks.iter().map(length).sum(),
        _ => 100,
    }
}

/// The rows of the bilingual edition.
pub fn align<'a>(left: &'a [Block], right: &'a [Block]) -> Vec<(&'a [Block], &'a [Block])> {
    if left.len().max(right.len()) > MOST_BLOCKS {
        let one = |blocks: &'a [Block], at: usize| blocks.get(at..=at).unwrap_or_default();
        return (0..left.len().max(right.len())).map(|at| (one(left, at), one(right, at))).collect();
    }
    let [ours, theirs] =
        [left, right].map(|blocks| blocks.iter().map(|block| length(block) as f64).collect::<Vec<_>>());
    let mismatch = |i: usize, j: usize, a: usize, b: usize| {
        let (these, those) = (&left[i - a..i], &right[j - b..j]);
        if a == 0 || b == 0 {
            return 0.0;
        }
        let alike = these.iter().chain(those).all(|block| discriminant(block) == discriminant(&these[0]));
        let splittable = a + b == 2 || matches!(these[0], Block::Paragraph(_));
        let (p, q) = (ours[i - a..i].iter().sum::<f64>(), theirs[j - b..j].iter().sum::<f64>());
        (if alike && splittable { 0.0 } else { 6.0 }) + 8.0 * (p - q).abs() / (p + q + 60.0)
    };
    let mut best = vec![vec![(0.0, 0, 0); right.len() + 1]; left.len() + 1];
    for (i, j) in (0..=left.len()).flat_map(|i| (0..=right.len()).map(move |j| (i, j))).skip(1) {
        let steps = STEPS.iter().filter(|(a, b, _)| *a <= i && *b <= j);
        let options = steps.map(|&(a, b, cost)| (best[i - a][j - b].0 + cost + mismatch(i, j, a, b), a, b));
        best[i][j] = options.min_by(|x, y| x.0.total_cmp(&y.0)).unwrap_or((0.0, i, j));
    }
    let (mut rows, mut i, mut j) = (Vec::new(), left.len(), right.len());
    while i + j > 0 {
        let (_, a, b) = best[i][j];
        rows.push((&left[i - a..i], &right[j - b..j]));
        (i, j) = (i - a, j - b);
    }
    rows.reverse();
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::doc::Inline;

    #[test]
    fn a_split_paragraph_shares_one_row() {
        let text = |lengths: &[usize]| {
            lengths.iter().map(|&n| Block::Paragraph(vec![Inline::text("x".repeat(n))])).collect::<Vec<_>>()
        };
        let (left, right) = (text(&[100, 600, 200]), text(&[110, 330, 340, 220]));
        let shape: Vec<_> = align(&left, &right).iter().map(|(a, b)| (a.len(), b.len())).collect();
        assert_eq!(shape, [(1, 1), (1, 2), (1, 1)]);
    }
}
