package batchscope.scenes.optimize;

import batchscope.renderer.command.Source;

/**
 * A break that no suggestion removes.
 *
 * @param draw the one that it begins, from 0, in the optimised frame
 * @param node whose command begins that draw
 * @param reason whole sentences
 */
public record RemainingBreak(int draw, Source node, String reason) {}
