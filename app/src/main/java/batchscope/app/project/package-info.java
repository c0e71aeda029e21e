/** What a whole project costs: its survey, budgets and report, and the window that shows them. */
@NullMarked
package batchscope.app.project;

import org.jspecify.annotations.NullMarked;
