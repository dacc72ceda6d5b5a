<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="x" type="Parameter" version="opset1">
			<data shape="1,1,32,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="x">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="head.bias" type="Const" version="opset1">
			<data element_type="f32" shape="9216" offset="0" size="36864" />
			<output>
				<port id="0" precision="FP32" names="head.bias">
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="mix.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="36864" size="768" />
			<output>
				<port id="0" precision="FP32" names="mix.0.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="x/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="4" name="x/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="x/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="6" name="x/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="7" name="x/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_20704" type="Const" version="opset1">
			<data element_type="i8" shape="16, 1, 3, 3" offset="37640" size="144" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="Convert_20705" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="Constant_20706" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1" offset="37784" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="/convolutions/convolutions.0/convolutions.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="/convolutions/convolutions.0/convolutions.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="onnx::Conv_159" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="37848" size="64" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_159">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="ShapeOf_13" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="ShapeOf_5" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="ShapeOf_6" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="Constant_8" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="Subtract_9" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="Broadcast_10" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="Concat_14" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="Reshape_15" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="/convolutions/convolutions.0/convolutions.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.0/convolutions.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="/convolutions/convolutions.0/convolutions.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.0/convolutions.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="/convolutions/convolutions.0/convolutions.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="26" name="/convolutions/convolutions.0/convolutions.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="27" name="/convolutions/convolutions.0/convolutions.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="28" name="/convolutions/convolutions.0/convolutions.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="29" name="/convolutions/convolutions.0/convolutions.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Constant_20708" type="Const" version="opset1">
			<data element_type="i8" shape="48, 16, 3, 3" offset="37936" size="6912" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Convert_20709" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Constant_20710" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="44848" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="/convolutions/convolutions.1/convolutions.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="/convolutions/convolutions.1/convolutions.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="onnx::Conv_162" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="45040" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_162">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Constant_23" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="ShapeOf_29" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="ShapeOf_21" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="ShapeOf_22" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Subtract_25" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="Broadcast_26" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Concat_30" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Reshape_31" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="/convolutions/convolutions.1/convolutions.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.1/convolutions.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="/convolutions/convolutions.1/convolutions.1.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.1/convolutions.1.2/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="/convolutions/convolutions.1/convolutions.1.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="48" name="/convolutions/convolutions.1/convolutions.1.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="49" name="/convolutions/convolutions.1/convolutions.1.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="50" name="/convolutions/convolutions.1/convolutions.1.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="51" name="/convolutions/convolutions.1/convolutions.1.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Constant_20712" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="45236" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Convert_20713" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Constant_20714" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="65972" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="/convolutions/convolutions.2/body/body.0/body.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="/convolutions/convolutions.2/body/body.0/body.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="onnx::Conv_165" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="66164" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_165">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="Constant_39" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="ShapeOf_45" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="ShapeOf_37" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="ShapeOf_38" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="Subtract_41" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="Broadcast_42" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="Concat_46" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="Reshape_47" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="/convolutions/convolutions.2/body/body.0/body.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.2/body/body.0/body.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="/convolutions/convolutions.2/body/body.0/body.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.2/body/body.0/body.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/convolutions/convolutions.2/body/body.0/body.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="70" name="/convolutions/convolutions.2/body/body.0/body.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="71" name="/convolutions/convolutions.2/body/body.0/body.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="72" name="/convolutions/convolutions.2/body/body.0/body.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="66356" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="/convolutions/convolutions.2/body/body.0/body.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_20716" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48, 3, 3" offset="66360" size="20736" />
			<output>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Convert_20717" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_20718" type="Const" version="opset1">
			<data element_type="f32" shape="48, 1, 1, 1" offset="87096" size="192" />
			<output>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="onnx::Conv_168" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="87288" size="192" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_168">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="Constant_55" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="ShapeOf_61" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="ShapeOf_53" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="ShapeOf_54" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="Constant_56" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Subtract_57" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="Broadcast_58" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Concat_62" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="Reshape_63" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.2/body/body.1/body.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="92" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="93" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="94" name="/convolutions/convolutions.2/body/body.1/body.1.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="/convolutions/convolutions.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.2/Add_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="/convolutions/convolutions.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.2/Relu_output_0">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="/convolutions/convolutions.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="98" name="/convolutions/convolutions.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="99" name="/convolutions/convolutions.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="100" name="/convolutions/convolutions.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="87488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="101" name="/convolutions/convolutions.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Constant_20720" type="Const" version="opset1">
			<data element_type="i8" shape="80, 48, 3, 3" offset="87492" size="34560" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Convert_20721" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="Constant_20722" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="122052" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="/convolutions/convolutions.3/convolutions.3.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="/convolutions/convolutions.3/convolutions.3.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>48</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="onnx::Conv_171" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="122372" size="320" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_171">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Constant_72" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="ShapeOf_78" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="ShapeOf_70" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="ShapeOf_71" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="Constant_73" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Subtract_74" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="Broadcast_75" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Concat_79" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="Reshape_80" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="/convolutions/convolutions.3/convolutions.3.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.3/convolutions.3.0/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="/convolutions/convolutions.3/convolutions.3.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.3/convolutions.3.2/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="/convolutions/convolutions.3/convolutions.3.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="120" name="/convolutions/convolutions.3/convolutions.3.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="122692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="121" name="/convolutions/convolutions.3/convolutions.3.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="122" name="/convolutions/convolutions.3/convolutions.3.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="122692" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="123" name="/convolutions/convolutions.3/convolutions.3.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="Constant_20724" type="Const" version="opset1">
			<data element_type="i8" shape="80, 80, 3, 3" offset="122696" size="57600" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="Convert_20725" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_20726" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="180296" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="/convolutions/convolutions.4/body/body.0/body.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="/convolutions/convolutions.4/body/body.0/body.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="onnx::Conv_174" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="180616" size="320" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_174">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="Constant_88" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="ShapeOf_94" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="ShapeOf_86" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="ShapeOf_87" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="Constant_89" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="Subtract_90" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="Broadcast_91" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="Concat_95" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Reshape_96" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="/convolutions/convolutions.4/body/body.0/body.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.4/body/body.0/body.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="/convolutions/convolutions.4/body/body.0/body.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.4/body/body.0/body.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="/convolutions/convolutions.4/body/body.0/body.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="/convolutions/convolutions.4/body/body.0/body.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="143" name="/convolutions/convolutions.4/body/body.0/body.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="144" name="/convolutions/convolutions.4/body/body.0/body.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="180936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="145" name="/convolutions/convolutions.4/body/body.0/body.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="Constant_20728" type="Const" version="opset1">
			<data element_type="i8" shape="80, 80, 3, 3" offset="180940" size="57600" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="147" name="Convert_20729" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_20730" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="238540" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="onnx::Conv_177" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="238860" size="320" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_177">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Constant_104" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="ShapeOf_110" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="ShapeOf_102" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="ShapeOf_103" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Constant_105" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="Subtract_106" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Broadcast_107" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Concat_111" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Reshape_112" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.4/body/body.1/body.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="163" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="164" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239180" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="165" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239184" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="166" name="/convolutions/convolutions.4/body/body.1/body.1.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/convolutions/convolutions.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.4/Add_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/convolutions/convolutions.4/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.4/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/convolutions/convolutions.4/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="170" name="/convolutions/convolutions.4/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="171" name="/convolutions/convolutions.4/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="172" name="/convolutions/convolutions.4/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="239188" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="173" name="/convolutions/convolutions.4/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="Constant_20732" type="Const" version="opset1">
			<data element_type="i8" shape="80, 80, 3, 3" offset="239192" size="57600" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Convert_20733" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="Constant_20734" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="296792" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="/convolutions/convolutions.5/body/body.0/body.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="/convolutions/convolutions.5/body/body.0/body.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="onnx::Conv_180" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="297112" size="320" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_180">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_121" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="ShapeOf_127" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="ShapeOf_119" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="ShapeOf_120" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Constant_122" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Subtract_123" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="Broadcast_124" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="Concat_128" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="Reshape_129" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/convolutions/convolutions.5/body/body.0/body.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.5/body/body.0/body.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/convolutions/convolutions.5/body/body.0/body.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.5/body/body.0/body.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="/convolutions/convolutions.5/body/body.0/body.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="192" name="/convolutions/convolutions.5/body/body.0/body.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="297432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="193" name="/convolutions/convolutions.5/body/body.0/body.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="194" name="/convolutions/convolutions.5/body/body.0/body.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="297432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="195" name="/convolutions/convolutions.5/body/body.0/body.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Constant_20736" type="Const" version="opset1">
			<data element_type="i8" shape="80, 80, 3, 3" offset="297436" size="57600" />
			<output>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="Convert_20737" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_20738" type="Const" version="opset1">
			<data element_type="f32" shape="80, 1, 1, 1" offset="355036" size="320" />
			<output>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>80</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="onnx::Conv_183" type="Const" version="opset1">
			<data element_type="f32" shape="80" offset="355356" size="320" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_183">
					<dim>80</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="Constant_137" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="ShapeOf_143" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="ShapeOf_135" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="ShapeOf_136" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_138" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Subtract_139" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Broadcast_140" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="Concat_144" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="Reshape_145" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>80</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.5/body/body.1/body.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="355676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="213" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="355680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="214" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="355676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="215" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="355680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="216" name="/convolutions/convolutions.5/body/body.1/body.1.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="/convolutions/convolutions.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.5/Add_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="/convolutions/convolutions.5/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.5/Relu_output_0">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="/convolutions/convolutions.5/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="220" name="/convolutions/convolutions.5/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="355684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="221" name="/convolutions/convolutions.5/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="222" name="/convolutions/convolutions.5/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="355684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="223" name="/convolutions/convolutions.5/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Constant_20740" type="Const" version="opset1">
			<data element_type="i8" shape="128, 80, 3, 3" offset="355688" size="92160" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Convert_20741" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_20742" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1" offset="447848" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="/convolutions/convolutions.6/convolutions.6.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="/convolutions/convolutions.6/convolutions.6.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="2, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>80</dim>
					<dim>4</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>80</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="onnx::Conv_186" type="Const" version="opset1">
			<data element_type="f32" shape="128" offset="448360" size="512" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_186">
					<dim>128</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="Constant_154" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="ShapeOf_160" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="ShapeOf_152" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="ShapeOf_153" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="Constant_155" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="Subtract_156" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Broadcast_157" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="Concat_161" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Reshape_162" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="/convolutions/convolutions.6/convolutions.6.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.6/convolutions.6.0/Conv_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/convolutions/convolutions.6/convolutions.6.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.6/convolutions.6.2/Relu_output_0">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="/convolutions/convolutions.6/convolutions.6.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="242" name="/convolutions/convolutions.6/convolutions.6.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="448872" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="243" name="/convolutions/convolutions.6/convolutions.6.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="244" name="/convolutions/convolutions.6/convolutions.6.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="448872" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="245" name="/convolutions/convolutions.6/convolutions.6.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Constant_20744" type="Const" version="opset1">
			<data element_type="i8" shape="192, 128, 2, 3" offset="448876" size="147456" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Convert_20745" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="Constant_20746" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="596332" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="/convolutions/convolutions.7/convolutions.7.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="/convolutions/convolutions.7/convolutions.7.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 1" pads_end="0, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="onnx::Conv_189" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="597100" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_189">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="Constant_170" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="ShapeOf_176" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="ShapeOf_168" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="ShapeOf_169" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Constant_171" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="Subtract_172" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="Broadcast_173" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="Concat_177" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Reshape_178" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/convolutions/convolutions.7/convolutions.7.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.7/convolutions.7.0/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/convolutions/convolutions.7/convolutions.7.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.7/convolutions.7.2/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/convolutions/convolutions.7/convolutions.7.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="264" name="/convolutions/convolutions.7/convolutions.7.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="597868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="/convolutions/convolutions.7/convolutions.7.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="/convolutions/convolutions.7/convolutions.7.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="597868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="/convolutions/convolutions.7/convolutions.7.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Constant_20748" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192, 1, 3" offset="597872" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="Convert_20749" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="Constant_20750" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="708464" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="/convolutions/convolutions.8/body/body.0/body.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/convolutions/convolutions.8/body/body.0/body.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 1" pads_end="0, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="onnx::Conv_192" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="709232" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_192">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Constant_186" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="ShapeOf_192" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="ShapeOf_184" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="ShapeOf_185" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Constant_187" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Subtract_188" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Broadcast_189" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Concat_193" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Reshape_194" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/convolutions/convolutions.8/body/body.0/body.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.8/body/body.0/body.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/convolutions/convolutions.8/body/body.0/body.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.8/body/body.0/body.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="/convolutions/convolutions.8/body/body.0/body.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="286" name="/convolutions/convolutions.8/body/body.0/body.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="710000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="/convolutions/convolutions.8/body/body.0/body.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/convolutions/convolutions.8/body/body.0/body.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="710000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="/convolutions/convolutions.8/body/body.0/body.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Constant_20752" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192, 1, 3" offset="710004" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Convert_20753" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="Constant_20754" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="820596" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 1" pads_end="0, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="onnx::Conv_195" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="821364" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_195">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_202" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="ShapeOf_208" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="ShapeOf_200" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="ShapeOf_201" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Constant_203" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="Subtract_204" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Broadcast_205" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="Concat_209" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Reshape_210" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.8/body/body.1/body.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="822132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="307" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="822136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="308" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="822132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="309" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="822136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="310" name="/convolutions/convolutions.8/body/body.1/body.1.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="/convolutions/convolutions.8/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.8/Add_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="/convolutions/convolutions.8/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.8/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="/convolutions/convolutions.8/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="/convolutions/convolutions.8/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="822140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="315" name="/convolutions/convolutions.8/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="316" name="/convolutions/convolutions.8/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="822140" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="317" name="/convolutions/convolutions.8/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_20756" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192, 1, 3" offset="822144" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="Convert_20757" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="Constant_20758" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="932736" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/convolutions/convolutions.9/body/body.0/body.0.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/convolutions/convolutions.9/body/body.0/body.0.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 1" pads_end="0, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="onnx::Conv_198" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="933504" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_198">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="Constant_219" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="ShapeOf_225" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="ShapeOf_217" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="ShapeOf_218" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Constant_220" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Subtract_221" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Broadcast_222" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="Concat_226" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="Reshape_227" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="/convolutions/convolutions.9/body/body.0/body.0.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.9/body/body.0/body.0.0/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="/convolutions/convolutions.9/body/body.0/body.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.9/body/body.0/body.0.2/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="/convolutions/convolutions.9/body/body.0/body.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="336" name="/convolutions/convolutions.9/body/body.0/body.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="934272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="337" name="/convolutions/convolutions.9/body/body.0/body.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="338" name="/convolutions/convolutions.9/body/body.0/body.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="934272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="339" name="/convolutions/convolutions.9/body/body.0/body.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Constant_20760" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192, 1, 3" offset="934276" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Convert_20761" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="Constant_20762" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="1044868" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/WithoutBiases/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 1" pads_end="0, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="onnx::Conv_201" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1045636" size="768" />
			<output>
				<port id="0" precision="FP32" names="onnx::Conv_201">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="Constant_235" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="ShapeOf_241" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="ShapeOf_233" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="ShapeOf_234" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_236" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Subtract_237" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Broadcast_238" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="Concat_242" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="354" name="Reshape_243" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="355" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.9/body/body.1/body.1.0/Conv_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046404" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="357" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="358" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046404" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="359" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046408" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="360" name="/convolutions/convolutions.9/body/body.1/body.1.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/convolutions/convolutions.9/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/convolutions/convolutions.9/Add_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/convolutions/convolutions.9/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/convolutions/convolutions.9/Relu_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/convolutions/convolutions.9/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="364" name="/convolutions/convolutions.9/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="/convolutions/convolutions.9/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="37928" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="/convolutions/convolutions.9/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1046412" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/convolutions/convolutions.9/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="/Constant" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37920" size="8" />
			<output>
				<port id="0" precision="I64" names="/Constant_output_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="/Squeeze" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Squeeze_output_0">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_249" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="1046416" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Constant_20764" type="Const" version="opset1">
			<data element_type="i8" shape="192, 192" offset="1046440" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="Convert_20765" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="Constant_20766" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192" offset="1083304" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="/mix/mix.0/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="/mix/mix.0/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/mix/mix.0/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="/mix/mix.0/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/mix/mix.0/Add_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/mix/mix.0/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1084072" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="/mix/mix.0/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1084076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="/mix/mix.0/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1084072" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="/mix/mix.0/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1084076" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="/mix/mix.0/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_259" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1084080" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="384" name="Constant_258" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="1084088" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="385" name="Constant_257" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="37912" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="386" name="Range_260" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="MVN_261" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="mix.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1084096" size="768" />
			<output>
				<port id="0" precision="FP32" names="mix.1.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="Multiply_269" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="mix.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="1084864" size="768" />
			<output>
				<port id="0" precision="FP32" names="mix.1.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="/mix/mix.1/LayerNormalization" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/mix/mix.1/LayerNormalization_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="/mix/mix.1/LayerNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1085632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="/mix/mix.1/LayerNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1085636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="/mix/mix.1/LayerNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1085632" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="395" name="/mix/mix.1/LayerNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1085636" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="396" name="/mix/mix.1/LayerNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="Constant_20768" type="Const" version="opset1">
			<data element_type="i8" shape="192, 9216" offset="1085640" size="1769472" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Convert_20769" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>9216</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="Constant_20770" type="Const" version="opset1">
			<data element_type="f32" shape="1, 9216" offset="2855112" size="36864" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/head/MatMul/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>9216</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>9216</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/head/MatMul" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>192</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>9216</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/head/MatMul_output_0">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="156" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>9216</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>9216</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="156">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>9216</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="156/sink_port_0" type="Result" version="opset1" output_names="156">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>9216</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="7" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="402" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="4" from-port="0" to-layer="7" to-port="2" />
		<edge from-layer="5" from-port="0" to-layer="7" to-port="3" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="4" />
		<edge from-layer="7" from-port="5" to-layer="12" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="0" />
		<edge from-layer="9" from-port="1" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="11" from-port="2" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="16" to-port="0" />
		<edge from-layer="12" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="22" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="21" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="20" to-port="0" />
		<edge from-layer="15" from-port="1" to-layer="21" to-port="1" />
		<edge from-layer="16" from-port="1" to-layer="17" to-port="0" />
		<edge from-layer="17" from-port="1" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="21" to-port="2" />
		<edge from-layer="21" from-port="3" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="24" from-port="1" to-layer="29" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="29" to-port="1" />
		<edge from-layer="26" from-port="0" to-layer="29" to-port="2" />
		<edge from-layer="27" from-port="0" to-layer="29" to-port="3" />
		<edge from-layer="28" from-port="0" to-layer="29" to-port="4" />
		<edge from-layer="29" from-port="5" to-layer="34" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="33" to-port="0" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="34" from-port="2" to-layer="45" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="37" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="42" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="43" to-port="0" />
		<edge from-layer="37" from-port="1" to-layer="43" to-port="1" />
		<edge from-layer="38" from-port="1" to-layer="39" to-port="0" />
		<edge from-layer="39" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="40" from-port="0" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="43" to-port="2" />
		<edge from-layer="43" from-port="3" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="46" from-port="1" to-layer="51" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="48" from-port="0" to-layer="51" to-port="2" />
		<edge from-layer="49" from-port="0" to-layer="51" to-port="3" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="4" />
		<edge from-layer="51" from-port="5" to-layer="56" to-port="0" />
		<edge from-layer="51" from-port="5" to-layer="95" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="0" />
		<edge from-layer="53" from-port="1" to-layer="55" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="56" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="66" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="65" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="64" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="65" to-port="1" />
		<edge from-layer="60" from-port="1" to-layer="61" to-port="0" />
		<edge from-layer="61" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="62" from-port="0" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="65" to-port="2" />
		<edge from-layer="65" from-port="3" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="1" />
		<edge from-layer="67" from-port="2" to-layer="68" to-port="0" />
		<edge from-layer="68" from-port="1" to-layer="73" to-port="0" />
		<edge from-layer="69" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="70" from-port="0" to-layer="73" to-port="2" />
		<edge from-layer="71" from-port="0" to-layer="73" to-port="3" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="4" />
		<edge from-layer="73" from-port="5" to-layer="78" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="75" from-port="1" to-layer="77" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="78" to-port="1" />
		<edge from-layer="78" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="78" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="88" to-port="0" />
		<edge from-layer="79" from-port="0" to-layer="81" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="87" to-port="1" />
		<edge from-layer="82" from-port="1" to-layer="83" to-port="0" />
		<edge from-layer="83" from-port="1" to-layer="85" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="87" to-port="2" />
		<edge from-layer="87" from-port="3" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="1" />
		<edge from-layer="89" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="91" from-port="0" to-layer="94" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="94" to-port="3" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="4" />
		<edge from-layer="94" from-port="5" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="101" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="98" from-port="0" to-layer="101" to-port="2" />
		<edge from-layer="99" from-port="0" to-layer="101" to-port="3" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="4" />
		<edge from-layer="101" from-port="5" to-layer="106" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="0" />
		<edge from-layer="103" from-port="1" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="106" from-port="2" to-layer="117" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="115" to-port="0" />
		<edge from-layer="108" from-port="0" to-layer="114" to-port="0" />
		<edge from-layer="109" from-port="1" to-layer="115" to-port="1" />
		<edge from-layer="110" from-port="1" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="1" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="115" to-port="2" />
		<edge from-layer="115" from-port="3" to-layer="116" to-port="1" />
		<edge from-layer="116" from-port="2" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="123" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="123" to-port="1" />
		<edge from-layer="120" from-port="0" to-layer="123" to-port="2" />
		<edge from-layer="121" from-port="0" to-layer="123" to-port="3" />
		<edge from-layer="122" from-port="0" to-layer="123" to-port="4" />
		<edge from-layer="123" from-port="5" to-layer="128" to-port="0" />
		<edge from-layer="123" from-port="5" to-layer="167" to-port="0" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="0" />
		<edge from-layer="125" from-port="1" to-layer="127" to-port="0" />
		<edge from-layer="126" from-port="0" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="2" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="128" from-port="2" to-layer="139" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="131" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="138" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="136" to-port="0" />
		<edge from-layer="130" from-port="0" to-layer="137" to-port="0" />
		<edge from-layer="131" from-port="1" to-layer="137" to-port="1" />
		<edge from-layer="132" from-port="1" to-layer="133" to-port="0" />
		<edge from-layer="133" from-port="1" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="137" to-port="2" />
		<edge from-layer="137" from-port="3" to-layer="138" to-port="1" />
		<edge from-layer="138" from-port="2" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="140" to-port="0" />
		<edge from-layer="140" from-port="1" to-layer="145" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="145" to-port="2" />
		<edge from-layer="143" from-port="0" to-layer="145" to-port="3" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="4" />
		<edge from-layer="145" from-port="5" to-layer="150" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="147" to-port="0" />
		<edge from-layer="147" from-port="1" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="150" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="160" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="158" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="159" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="159" to-port="1" />
		<edge from-layer="154" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="155" from-port="1" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="158" to-port="1" />
		<edge from-layer="158" from-port="2" to-layer="159" to-port="2" />
		<edge from-layer="159" from-port="3" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="166" to-port="1" />
		<edge from-layer="163" from-port="0" to-layer="166" to-port="2" />
		<edge from-layer="164" from-port="0" to-layer="166" to-port="3" />
		<edge from-layer="165" from-port="0" to-layer="166" to-port="4" />
		<edge from-layer="166" from-port="5" to-layer="167" to-port="1" />
		<edge from-layer="167" from-port="2" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="173" to-port="0" />
		<edge from-layer="169" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="170" from-port="0" to-layer="173" to-port="2" />
		<edge from-layer="171" from-port="0" to-layer="173" to-port="3" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="4" />
		<edge from-layer="173" from-port="5" to-layer="178" to-port="0" />
		<edge from-layer="173" from-port="5" to-layer="217" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="175" from-port="1" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="178" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="188" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="187" to-port="0" />
		<edge from-layer="181" from-port="1" to-layer="187" to-port="1" />
		<edge from-layer="182" from-port="1" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="187" to-port="2" />
		<edge from-layer="187" from-port="3" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="190" to-port="0" />
		<edge from-layer="190" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="191" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="192" from-port="0" to-layer="195" to-port="2" />
		<edge from-layer="193" from-port="0" to-layer="195" to-port="3" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="4" />
		<edge from-layer="195" from-port="5" to-layer="200" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="0" />
		<edge from-layer="197" from-port="1" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="200" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="203" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="210" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="208" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="209" to-port="0" />
		<edge from-layer="203" from-port="1" to-layer="209" to-port="1" />
		<edge from-layer="204" from-port="1" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="207" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="1" />
		<edge from-layer="207" from-port="2" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="2" />
		<edge from-layer="209" from-port="3" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="216" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="213" from-port="0" to-layer="216" to-port="2" />
		<edge from-layer="214" from-port="0" to-layer="216" to-port="3" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="4" />
		<edge from-layer="216" from-port="5" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="218" from-port="1" to-layer="223" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="223" to-port="1" />
		<edge from-layer="220" from-port="0" to-layer="223" to-port="2" />
		<edge from-layer="221" from-port="0" to-layer="223" to-port="3" />
		<edge from-layer="222" from-port="0" to-layer="223" to-port="4" />
		<edge from-layer="223" from-port="5" to-layer="228" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="0" />
		<edge from-layer="225" from-port="1" to-layer="227" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="1" />
		<edge from-layer="227" from-port="2" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="228" from-port="2" to-layer="239" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="231" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="238" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="236" to-port="0" />
		<edge from-layer="230" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="231" from-port="1" to-layer="237" to-port="1" />
		<edge from-layer="232" from-port="1" to-layer="233" to-port="0" />
		<edge from-layer="233" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="236" to-port="1" />
		<edge from-layer="236" from-port="2" to-layer="237" to-port="2" />
		<edge from-layer="237" from-port="3" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="239" to-port="1" />
		<edge from-layer="239" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="240" from-port="1" to-layer="245" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="245" to-port="1" />
		<edge from-layer="242" from-port="0" to-layer="245" to-port="2" />
		<edge from-layer="243" from-port="0" to-layer="245" to-port="3" />
		<edge from-layer="244" from-port="0" to-layer="245" to-port="4" />
		<edge from-layer="245" from-port="5" to-layer="250" to-port="0" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="0" />
		<edge from-layer="247" from-port="1" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="250" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="260" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="259" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="258" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="259" to-port="1" />
		<edge from-layer="254" from-port="1" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="1" to-layer="257" to-port="0" />
		<edge from-layer="256" from-port="0" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="259" to-port="2" />
		<edge from-layer="259" from-port="3" to-layer="260" to-port="1" />
		<edge from-layer="260" from-port="2" to-layer="261" to-port="1" />
		<edge from-layer="261" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="262" from-port="1" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="267" to-port="2" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="3" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="4" />
		<edge from-layer="267" from-port="5" to-layer="311" to-port="0" />
		<edge from-layer="267" from-port="5" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="0" />
		<edge from-layer="269" from-port="1" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="283" to-port="0" />
		<edge from-layer="272" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="282" to-port="0" />
		<edge from-layer="273" from-port="0" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="281" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="281" to-port="1" />
		<edge from-layer="276" from-port="1" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="279" to-port="0" />
		<edge from-layer="278" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="279" from-port="2" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="281" to-port="2" />
		<edge from-layer="281" from-port="3" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="1" to-layer="289" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="289" to-port="1" />
		<edge from-layer="286" from-port="0" to-layer="289" to-port="2" />
		<edge from-layer="287" from-port="0" to-layer="289" to-port="3" />
		<edge from-layer="288" from-port="0" to-layer="289" to-port="4" />
		<edge from-layer="289" from-port="5" to-layer="294" to-port="0" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="0" />
		<edge from-layer="291" from-port="1" to-layer="293" to-port="0" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="293" from-port="2" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="298" to-port="0" />
		<edge from-layer="294" from-port="2" to-layer="305" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="297" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="304" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="302" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="297" from-port="1" to-layer="303" to-port="1" />
		<edge from-layer="298" from-port="1" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="302" to-port="1" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="2" />
		<edge from-layer="303" from-port="3" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="305" to-port="1" />
		<edge from-layer="305" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="306" from-port="0" to-layer="310" to-port="1" />
		<edge from-layer="307" from-port="0" to-layer="310" to-port="2" />
		<edge from-layer="308" from-port="0" to-layer="310" to-port="3" />
		<edge from-layer="309" from-port="0" to-layer="310" to-port="4" />
		<edge from-layer="310" from-port="5" to-layer="311" to-port="1" />
		<edge from-layer="311" from-port="2" to-layer="312" to-port="0" />
		<edge from-layer="312" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="313" from-port="0" to-layer="317" to-port="1" />
		<edge from-layer="314" from-port="0" to-layer="317" to-port="2" />
		<edge from-layer="315" from-port="0" to-layer="317" to-port="3" />
		<edge from-layer="316" from-port="0" to-layer="317" to-port="4" />
		<edge from-layer="317" from-port="5" to-layer="322" to-port="0" />
		<edge from-layer="317" from-port="5" to-layer="361" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="0" />
		<edge from-layer="319" from-port="1" to-layer="321" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="322" from-port="2" to-layer="326" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="332" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="330" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="325" from-port="1" to-layer="331" to-port="1" />
		<edge from-layer="326" from-port="1" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="329" to-port="1" />
		<edge from-layer="329" from-port="2" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="2" />
		<edge from-layer="331" from-port="3" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="1" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="334" from-port="1" to-layer="339" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="339" to-port="1" />
		<edge from-layer="336" from-port="0" to-layer="339" to-port="2" />
		<edge from-layer="337" from-port="0" to-layer="339" to-port="3" />
		<edge from-layer="338" from-port="0" to-layer="339" to-port="4" />
		<edge from-layer="339" from-port="5" to-layer="344" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="0" />
		<edge from-layer="341" from-port="1" to-layer="343" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="343" to-port="1" />
		<edge from-layer="343" from-port="2" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="355" to-port="0" />
		<edge from-layer="344" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="347" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="354" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="352" to-port="0" />
		<edge from-layer="346" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="347" from-port="1" to-layer="353" to-port="1" />
		<edge from-layer="348" from-port="1" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="353" to-port="2" />
		<edge from-layer="353" from-port="3" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="355" to-port="1" />
		<edge from-layer="355" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="356" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="357" from-port="0" to-layer="360" to-port="2" />
		<edge from-layer="358" from-port="0" to-layer="360" to-port="3" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="4" />
		<edge from-layer="360" from-port="5" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="362" from-port="1" to-layer="367" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="367" to-port="2" />
		<edge from-layer="365" from-port="0" to-layer="367" to-port="3" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="4" />
		<edge from-layer="367" from-port="5" to-layer="369" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="369" from-port="2" to-layer="371" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="1" />
		<edge from-layer="371" from-port="2" to-layer="376" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="0" />
		<edge from-layer="373" from-port="1" to-layer="375" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="375" to-port="1" />
		<edge from-layer="375" from-port="2" to-layer="376" to-port="1" />
		<edge from-layer="376" from-port="2" to-layer="377" to-port="1" />
		<edge from-layer="377" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="378" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="379" from-port="0" to-layer="382" to-port="2" />
		<edge from-layer="380" from-port="0" to-layer="382" to-port="3" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="4" />
		<edge from-layer="382" from-port="5" to-layer="387" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="386" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="385" from-port="0" to-layer="386" to-port="2" />
		<edge from-layer="386" from-port="3" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="389" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="393" from-port="0" to-layer="396" to-port="2" />
		<edge from-layer="394" from-port="0" to-layer="396" to-port="3" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="4" />
		<edge from-layer="396" from-port="5" to-layer="401" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="400" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="1" />
		<edge from-layer="400" from-port="2" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<types value="['LSTMSequence', 'ConvolutionBackpropData']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="300" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
