//! An expectimax search that goes deep only where the game is in danger.
//!
//! Most boards are safe, and need no search. A crowded one can look orderly and still be a trap, in
//! which nearly every variation ends a dozen moves later. So each afterstate has a *reach*: roughly
//! the probability that good play arrives there. It is searched further if its reach, times the
//! network's doubt about it, passes a threshold.
//!
//! Every new tile adds to the sum of the tiles, so the boards fall into layers by that sum. The
//! search goes layer by layer, and so knows a board's whole reach, by every path, before it decides
//! on it. No random number is drawn.

use std::ops::Range;

use foldhash::HashMap;
use game2048_core::{Board4x4, FourChance, Kernel, Tile};

use super::{Network, Objective, logistic};

/// The number of layers that are searched. A new 2 leads to the next, and a 4 skips one.
const LAYERS: usize = 40;
/// A reply that is this much worse than the best, in log-odds, gets 1/e as much reach.
const TEMPERATURE: f32 = 0.25;
/// The same for the first moves, which are compared with more care.
const ROOT_TEMPERATURE: f32 = 0.75;
/// The least reach of a first move, however bad it looks.
const MIN_ROOT_REACH: f32 = 0.02;

/// How far a search goes.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// The least reach, times doubt, for each empty cell of an afterstate that is searched further.
    pub threshold: f32,
    /// The search stops growing at this many afterstates, which bounds its time.
    pub max_nodes: usize,
}

/// A node's place in [`Tree::nodes`].
type NodeId = u32;

/// An afterstate in the search.
struct Node {
    board: Board4x4,
    /// The network's own opinion of the board.
    log_odds: f32,
    /// The board's safety: the network's, until the search has backed up a better one.
    safety: f32,
    reach: f32,
}

/// One new tile on an afterstate.
struct Outcome {
    probability: f32,
    /// The afterstates that the legal moves lead to, as a range of [`Tree::replies`].
    replies: Range<u32>,
}

/// The boards that a search has visited. Equal boards share one node.
pub(super) struct Tree<'a> {
    network: &'a Network,
    nodes: Vec<Node>,
    ids: HashMap<Board4x4, NodeId>,
    layers: Vec<Vec<NodeId>>,
    /// The nodes that were searched further, layer by layer, each with its range of `outcomes`.
    expanded: Vec<(NodeId, Range<usize>)>,
    outcomes: Vec<Outcome>,
    replies: Vec<NodeId>,
}

impl<'a> Tree<'a> {
    /// Searches on from `roots`, which are afterstates of one board.
    pub fn grow(
        network: &'a Network,
        roots: &[Board4x4],
        chance: FourChance,
        effort: Effort,
    ) -> Tree<'a> {
        let mut tree = Tree {
            network,
            nodes: Vec::new(),
            ids: HashMap::default(),
            // The last layer's new tiles lead to two more.
            layers: vec![Vec::new(); LAYERS + 2],
            expanded: Vec::new(),
            outcomes: Vec::new(),
            replies: Vec::new(),
        };
        Kernel::best().run(
            #[inline(always)]
            |kernel| {
                tree.plant(roots);
                for layer in 0..LAYERS {
                    for id in std::mem::take(&mut tree.layers[layer]) {
                        if layer == 0 || tree.deserves_search(id, effort) {
                            tree.expand(kernel, id, layer, chance);
                        }
                    }
                }
            },
        );
        tree.back_up();
        tree
    }

    /// The searched safety of one of the roots.
    pub fn safety(&self, root: Board4x4) -> f32 {
        self.node(self.ids[&root]).safety
    }

    /// Follows the best moves from the first root, and calls `visit` with each board at which they
    /// stop, its safety, and the probability of getting there. They stop where the search did, or
    /// where `is_goal` holds. Variations that end the game are left out.
    pub fn visit_leaves(
        &self,
        is_goal: impl Fn(Board4x4) -> bool,
        mut visit: impl FnMut(Board4x4, f32, f32),
    ) {
        let mut probabilities = vec![0.0; self.nodes.len()];
        probabilities[0] = 1.0;
        for (id, outcomes) in &self.expanded {
            if is_goal(self.node(*id).board) {
                continue;
            }
            let probability = std::mem::take(&mut probabilities[*id as usize]);
            for outcome in &self.outcomes[outcomes.clone()] {
                if let Some(best) = self.best_reply(outcome) {
                    probabilities[best as usize] += probability * outcome.probability;
                }
            }
        }
        for (node, probability) in self.nodes.iter().zip(probabilities) {
            if probability > 0.0 {
                visit(node.board, node.safety, probability);
            }
        }
    }

    #[inline(always)]
    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id as usize]
    }

    /// The node of the afterstate `board`, which is added to `layer` if it is new.
    #[inline(always)]
    fn find_or_add(&mut self, board: Board4x4, layer: usize) -> NodeId {
        let new_id = self.nodes.len() as NodeId;
        let id = *self.ids.entry(board).or_insert(new_id);
        if id == new_id {
            let log_odds = self.network.log_odds(board);
            self.nodes.push(Node { board, log_odds, safety: logistic(log_odds), reach: 0.0 });
            self.layers[layer].push(id);
        }
        id
    }

    /// Adds the roots. Their reach falls with their distance from the best. The best itself gets no
    /// more than the second best, since a clear choice needs little search.
    #[inline(always)]
    fn plant(&mut self, roots: &[Board4x4]) {
        for &root in roots {
            self.find_or_add(root, 0);
        }
        let mut ranked: Vec<f32> = self.nodes.iter().map(|node| node.log_odds).collect();
        ranked.sort_by(|one, other| other.total_cmp(one));
        for node in &mut self.nodes {
            let rival = ranked.get(1).map_or(node.log_odds, |&second| node.log_odds.min(second));
            node.reach = libm::expf((rival - ranked[0]) / ROOT_TEMPERATURE).max(MIN_ROOT_REACH);
        }
    }

    #[inline(always)]
    fn deserves_search(&self, id: NodeId, effort: Effort) -> bool {
        let node = self.node(id);
        let doubt = node.safety * (1.0 - node.safety);
        // The cost of searching a board grows with its empty cells.
        let cost = self.network.arena().empty_count(node.board) as f32;
        self.nodes.len() < effort.max_nodes && node.reach * doubt >= effort.threshold * cost
    }

    /// Adds every new tile on the node `id`, and every reply to it.
    #[inline(always)]
    fn expand(&mut self, kernel: Kernel, id: NodeId, layer: usize, chance: FourChance) {
        let arena = self.network.arena();
        let Node { board, reach, .. } = *self.node(id);
        let first_outcome = self.outcomes.len();
        for (spawned, tile, probability) in arena.spawns(board, chance) {
            let next_layer = if tile == Tile::TWO { layer + 1 } else { layer + 2 };
            let first_reply = self.replies.len();
            for slide in arena.slides(kernel, spawned).into_iter().flatten() {
                let reply = self.find_or_add(slide.board, next_layer);
                self.replies.push(reply);
            }
            self.share_out(reach * probability, first_reply);
            let replies = first_reply as u32..self.replies.len() as u32;
            self.outcomes.push(Outcome { probability, replies });
        }
        self.expanded.push((id, first_outcome..self.outcomes.len()));
    }

    /// Shares `reach` among the replies from `first_reply` on, by a softmax of their log-odds.
    #[inline(always)]
    fn share_out(&mut self, reach: f32, first_reply: usize) {
        let replies = &self.replies[first_reply..];
        let highest = replies.iter().map(|&id| self.node(id).log_odds).fold(f32::MIN, f32::max);
        let mut shares = [0.0; 4];
        for (share, &id) in shares.iter_mut().zip(replies) {
            *share = libm::expf((self.node(id).log_odds - highest) / TEMPERATURE);
        }
        let total: f32 = shares.iter().sum();
        for (share, &id) in shares.into_iter().zip(replies) {
            self.nodes[id as usize].reach += reach * share / total;
        }
    }

    /// Replaces the safety of each searched node with the mean, over its new tiles, of the best
    /// reply's. The last layer comes first, so that each reply's safety is final.
    fn back_up(&mut self) {
        for (id, outcomes) in self.expanded.iter().rev() {
            let mut safety = 0.0;
            for outcome in &self.outcomes[outcomes.clone()] {
                if let Some(best) = self.best_reply(outcome) {
                    let later = self.node(best).safety;
                    safety += outcome.probability * Objective::Safety.one_move_earlier(0, later);
                }
            }
            self.nodes[*id as usize].safety = safety;
        }
    }

    /// The safest reply to a new tile; `None` if that tile ends the game.
    fn best_reply(&self, outcome: &Outcome) -> Option<NodeId> {
        let replies = &self.replies[outcome.replies.start as usize..outcome.replies.end as usize];
        let safety = |id: NodeId| self.node(id).safety;
        replies.iter().copied().max_by(|&one, &other| safety(one).total_cmp(&safety(other)))
    }
}
