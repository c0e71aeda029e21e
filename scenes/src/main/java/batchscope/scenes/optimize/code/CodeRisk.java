package batchscope.scenes.optimize.code;

import batchscope.scenes.optimize.change.ChangeKind;

/**
 * A change that was not made, because of a line of the game's code.
 *
 * @param subject the name of a node or a file
 */
public record CodeRisk(ChangeKind kind, String subject, CodeLine line) {}
