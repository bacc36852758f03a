/** Records a running world for other tools. Start at {@link dev.supple.scenes.export.Export}. */
@NullMarked
package dev.supple.scenes.export;

import org.jspecify.annotations.NullMarked;
