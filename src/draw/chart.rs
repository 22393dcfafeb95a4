//! A line chart. Each line has its own dashes and ends in its letter, so that it needs no colour.

use crate::atlas::Point;
use crate::doc::{Chart, Colour};

use super::svg::{Drawing, Pen, Svg, Type, polyline};
use super::{INK, Look, marks};

const SIZE: Point = Point::new(180.0, 84.0);
const LOW: Point = Point::new(7.0, 77.0);
const HIGH: Point = Point::new(160.0, 4.0);
const DASHES: [Option<(f64, f64)>; 5] = [None, Some((2.2, 1.2)), Some((0.01, 1.0)), Some((0.8, 1.2)), Some((4.5, 1.4))];

pub fn chart(chart: &Chart, look: Look) -> Drawing {
    let mut svg = Svg::default();
    let top = chart.series.iter().flat_map(|series| &series.values).max().map_or(1, |&most| most.max(1));
    let place = |nth: usize, value: usize| {
        let along = nth as f64 / (chart.ticks.len().max(2) - 1) as f64;
        Point::new(LOW.x + (HIGH.x - LOW.x) * along, LOW.y + (HIGH.y - LOW.y) * value as f64 / top as f64)
    };
    let style = Type::new(2.7, look.ink(INK));
    for value in (0..=top).step_by(top.div_ceil(10)) {
        let y = place(0, value).y;
        svg.line(
            &polyline(&[Point::new(LOW.x, y), Point::new(HIGH.x, y)]),
            Pen::new(look.ink(Colour::hex(0xc9c2b2)), 0.15),
        );
        svg.text(Point::new(LOW.x - 2.0, y), &value.to_string(), Type { anchor: "end", ..style });
    }
    for (nth, tick) in chart.ticks.iter().enumerate().step_by(chart.ticks.len().div_ceil(18).max(1)) {
        svg.text(place(nth, 0) + Point::new(0.0, 4.0), tick, style);
    }
    let mut ends: Vec<Point> = Vec::new();
    for (nth, series) in chart.series.iter().enumerate() {
        // A slight lift keeps lines with equal values apart.
        let lift = Point::new(0.0, (nth as f64 / chart.series.len() as f64 - 0.5) * 2.4);
        let last = series
            .values
            .iter()
            .position(|&value| value == 0)
            .filter(|&at| series.values[at..].iter().all(|&v| v == 0));
        let values = &series.values[..last.map_or(series.values.len(), |at| at + 1)];
        let points: Vec<Point> = values.iter().enumerate().map(|(at, &value)| place(at, value) + lift).collect();
        let pen = Pen {
            dash: DASHES[nth % DASHES.len()].filter(|_| look.mono),
            ..Pen::new(look.ink(series.badge.colour), 0.55)
        };
        svg.line(&polyline(&points), pen);
        let mut end = points.last().copied().unwrap_or(LOW) + Point::new(1.6, 0.0);
        while ends.iter().any(|other| other.distance(end) < 3.15) {
            end.x += 3.2;
        }
        ends.push(end);
    }
    chart.series.iter().zip(ends).for_each(|(series, end)| marks::centre(&mut svg, end, Some(&series.badge), look));
    svg.finish(SIZE, &look.voice.both(&chart.title))
}
