/** Shape matching of whole bodies and of clusters (Müller, Heidelberger, Teschner and Gross, 2005). */
@NullMarked
package dev.supple.shapematching;

import org.jspecify.annotations.NullMarked;
