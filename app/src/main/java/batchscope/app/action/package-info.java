/** What the user can ask for, declared once, and the menus, buttons and keys made from that. */
@NullMarked
package batchscope.app.action;

import org.jspecify.annotations.NullMarked;
